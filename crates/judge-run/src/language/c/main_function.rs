//! Writes the `main` that calls `solution` with the types that the user declared.

use judge_model::problem::{Param, Signature};
use judge_model::value::Type;

use crate::Source;
use crate::language::pattern;

/// `None` if the source defines no `solution` with parameters of the right shapes.
pub fn for_source(source: &Source, signature: &Signature) -> Option<String> {
    let definition = source.find(r"\bsolution\s*\(((?:[^()]|\([^()]*\))*)\)\s*\{").pop()?;
    let declared: Vec<_> = (source.code[definition].split(','))
        .filter(|param| !matches!(param.trim(), "" | "void"))
        .collect();
    let has_every_length =
        declared.len() == signature.params.iter().map(|param| 1 + param.ty.depth).sum::<usize>();
    let mut declared = declared.into_iter();

    let (mut reads, mut arguments) = (String::new(), Vec::new());
    for (index, Param { ty, .. }) in signature.params.iter().enumerate() {
        let Declaration { scalar, row_width } = Declaration::parse(declared.next()?, ty.levels())?;
        let argument = format!("judge_{index}");
        reads += &format!(
            "    struct judge_argument {argument} = judge_read_argument({});\n",
            layout(&format!("({scalar})0"), *ty)
        );
        let value = format!("{argument}.judge_value");
        if let Some(width) = &row_width {
            if ty.depth != 2 {
                return None;
            }
            let item = if ty.levels() == ty.depth { &scalar } else { "void*" };
            reads += &format!(
                "    *(void**){value} = judge_side_by_side({argument}, {width}, sizeof({item}));\n"
            );
        }
        arguments.push(format!("*({}*){value}", if ty.levels() == 0 { &scalar } else { "void*" }));
        // Rows of a fixed width need no count of their columns.
        for level in 0..if row_width.is_some() && !has_every_length { 1 } else { ty.depth } {
            Declaration::parse(declared.next()?, 0)?;
            arguments.push(format!("{argument}.judge_lengths[{level}]"));
        }
    }
    let result = layout(
        &format!("{}judge_result", "*".repeat(signature.returns.levels())),
        signature.returns,
    );
    declared.next().is_none().then(|| {
        format!(
            "judge_status main() {{
    judge_begin();
{reads}    judge_start_clock();
    __auto_type judge_result = solution({});
    judge_stop_clock();
#ifdef JUDGE_NULL_IS_LOCAL
    judge_take_null_for_local();
#endif
    judge_write_result(&judge_result, {result});
    return judge_finish();
}}
",
            arguments.join(", ")
        )
    })
}

fn layout(scalar: &str, ty: Type) -> String {
    format!("JUDGE_LAYOUT({scalar}, {}, {})", ty.depth, ty.levels() - ty.depth)
}

pub struct Declaration {
    /// The `long long` of `const long long* rows[]`.
    pub scalar: String,
    /// The `2` of `int grid[][2]`, which is not an array of pointers.
    pub row_width: Option<String>,
}

impl Declaration {
    /// `None` unless it has that many `levels` of pointers and brackets.
    pub fn parse(text: &str, levels: usize) -> Option<Declaration> {
        let text = pattern(r"\(\s*\*\s*(\w+)\s*\)").replace(text, " $1[]");
        let mut parts = text.split('[');
        let before_brackets = parts.next()?;
        let sizes: Vec<_> = parts.map(|part| part.trim().trim_end_matches(']')).collect();
        if sizes.len() > 2 || before_brackets.matches('*').count() + sizes.len() != levels {
            return None;
        }
        let words: Vec<_> = (before_brackets.split(|it: char| it == '*' || it.is_whitespace()))
            .filter(|word| !matches!(*word, "" | "const" | "register" | "restrict" | "volatile"))
            .collect();
        let (_name, scalar) = words.split_last()?;
        let row_width = sizes.get(1).map(|&width| width.to_owned());
        Some(Declaration { scalar: scalar.join(" "), row_width })
    }
}
