//! A copy with a `main`. Its arguments are on the heap, as the judge's are.

use judge_model::value::{Scalar, Value};

use super::main_function::Declaration;
use super::{AS_ON_THE_SITE, prototypes};
use crate::Source;
use crate::language::debugging::{
    Argument, Copier, DebugCopy, Debugging, Edit, NoCopy, declarations,
};
use crate::language::native::debug::{ESCAPES, literal, shielded};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

/// Built-ins need no header, whose names could collide with the user's own.
const SUPPORT: &str = r#"typedef __SIZE_TYPE__ judge_size;

/* Copies `depth` levels of arrays, whose items have `size` bytes or are strings. */
void *judge_on_heap(const void *from, judge_size size, int is_text, int depth, const judge_size *lengths) {
    judge_size step = size;
    for (int level = 1; level < depth; level++) step *= lengths[level];
    if (depth == 0) {
        const char *text = *(const char *const *)from;
        return __builtin_strcpy(__builtin_malloc(__builtin_strlen(text) + 1), text);
    }
    if (depth == 1 && !is_text) {
        return __builtin_memcpy(__builtin_malloc(*lengths * size), from, *lengths * size);
    }
    void **rows = __builtin_malloc(*lengths * sizeof *rows);
    for (judge_size row = 0; row < *lengths; row++) {
        rows[row] = judge_on_heap((const char *)from + row * step, size, is_text, depth - 1, lengths + 1);
    }
    return rows;
}

void judge_print(const char *text) { __builtin_printf("%s", text); }
void judge_show_bool(_Bool value) { judge_print(value ? "true" : "false"); }
void judge_show_integer(long long value) { __builtin_printf("%lld", value); }
void judge_show_double(double value) { __builtin_printf("%.15g", value); }
void judge_show_string(const char *text) {
    judge_print("\"");
    for (; *text; text++) {
        __builtin_printf(*text == '\n' ? "\\n" : *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    judge_print("\"");
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let source = copier.source;
    let found = declarations(source).into_iter().rfind(|found| found.after.starts_with('{'));
    let mut params = found.ok_or(NoCopy::Misdeclared)?.params;
    params.retain(|param| *param != "void");
    let every_length: usize = copier.arguments.iter().map(|each| 1 + each.ty.depth).sum();
    let has_every_length = params.len() == every_length;

    let (mut params, mut variables, mut passed) = (params.into_iter(), String::new(), Vec::new());
    for argument in &copier.arguments {
        let declared = params.next().and_then(|it| Declaration::parse(it, argument.ty.levels()));
        let declared = declared.ok_or(NoCopy::Misdeclared)?;
        let mut lengths = lengths(argument)?;
        variables += &variable(argument, &declared, &lengths);
        // Rows of a fixed width need no count of their columns.
        if declared.row_width.is_some() && !has_every_length {
            lengths.truncate(1);
        }
        passed.push(argument.name.clone());
        for length in lengths {
            params.next().ok_or(NoCopy::Misdeclared)?;
            passed.push(length);
        }
    }
    if params.next().is_some() {
        return Err(NoCopy::Misdeclared);
    }

    let [result, expected] = copier.captions(&ESCAPES);
    let added = format!(
        "{}
signed main(void) {{
{variables}    __auto_type judge_result = solution({});
    judge_print({result});
{}    judge_print(\"\\n\" {expected} \"\\n\");
}}
",
        shielded(SUPPORT, source),
        passed.join(", "),
        showing(copier)
    );
    let mut edits = copier.renaming_main();
    edits.push(leniency(source));
    Ok(finish(copier, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    let build = "gcc -std=gnu17 -fno-builtin-index -g ./solution.c -o ./solution -lm";
    copier.finish("solution.c", text, &[build, "./solution"])
}

fn lengths(Argument { name, ty, value, .. }: &Argument<'_>) -> Result<Vec<String>, NoCopy> {
    if !value.is_rectangular() {
        return Err(NoCopy::Jagged(name.clone()));
    }
    let length = |level| value.at(&vec![0; level]).and_then(Value::length).unwrap_or(0);
    Ok((0..ty.depth).map(|level| length(level).to_string()).collect())
}

fn variable(argument: &Argument<'_>, declared: &Declaration, lengths: &[String]) -> String {
    let Argument { name, ty, value, .. } = argument;
    let (scalar, value) = (&declared.scalar, literal(value, |text| ESCAPES.quote(text)));
    let is_text = ty.scalar == Scalar::String;
    let item = if is_text { "char *".to_owned() } else { format!("{scalar} ") };
    if ty.levels() == 0 {
        return format!("    {item}{name} = {value};\n");
    }
    if let Some(width) = &declared.row_width {
        return format!("    static {item}{name}[{}][{width}] = {value};\n", lengths[0]);
    }
    let sizes: String = lengths.iter().map(|length| format!("[{length}]")).collect();
    format!(
        "    static {item}judge_{name}{sizes} = {value};
    void *{name} = judge_on_heap(&judge_{name}, sizeof({}), {}, {}, (judge_size[]){{{}}});\n",
        item.trim_end(),
        u8::from(is_text),
        ty.depth,
        if ty.depth == 0 { "0".to_owned() } else { lengths.join(", ") }
    )
}

/// A returned array has no length, so as much is shown as the expected one has.
fn showing(copier: &Copier<'_>) -> String {
    fn lengths(value: &Value, to: &mut Vec<String>) {
        let Some(items) = value.as_list() else { return };
        to.push(items.len().to_string());
        items.iter().for_each(|item| lengths(item, to));
    }
    fn show(place: &str, scalar: Scalar, depth: usize, indent: &str) -> String {
        let kind = match scalar {
            _ if depth > 0 => {
                let (at, count) = (format!("judge_at_{depth}"), format!("judge_count_{depth}"));
                let item =
                    show(&format!("{place}[{at}]"), scalar, depth - 1, &format!("{indent}    "));
                return format!(
                    "{indent}judge_print(\"[\");
{indent}for (judge_size {at} = 0, {count} = *judge_length++; {at} < {count}; {at}++) {{
{indent}    judge_print({at} ? \", \" : \"\");
{item}{indent}}}
{indent}judge_print(\"]\");\n"
                );
            }
            Scalar::Int | Scalar::Long => "integer",
            Scalar::Double => "double",
            Scalar::Bool => "bool",
            Scalar::String => "string",
        };
        format!("{indent}judge_show_{kind}({place});\n")
    }

    let returns = copier.request.signature.returns;
    let shown = show("judge_result", returns.scalar, returns.depth, "    ");
    match copier.request.expected {
        _ if returns.depth == 0 => shown,
        None => "    judge_print(\"[...]\");\n".to_owned(),
        Some(expected) => {
            let mut all = Vec::new();
            lengths(expected, &mut all);
            let all = all.join(", ");
            format!(
                "    static judge_size judge_lengths[] = {{{all}}}, *judge_length = judge_lengths;\n{shown}"
            )
        }
    }
}

/// Has any compiler take what the site's does. It goes on a line that is there already, above the code.
pub(super) fn leniency(source: &Source) -> Edit {
    let pragma = |flag: &str| {
        format!("_Pragma(\"GCC diagnostic warning \\\"{}\\\"\") ", flag.replace("no-error=", ""))
    };
    let text =
        AS_ON_THE_SITE.map(pragma).concat() + &prototypes::missing_from(source).replace('\n', " ");
    let directives =
        pattern(r"\A(?:[ \t]*#(?:\\\n|.)*\n)*").find(&source.code).map_or(0, |lines| lines.end());
    (directives..directives, text)
}
