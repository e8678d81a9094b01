//! A copy with a `main`.

use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Declaration, Escapes, NoCopy, declarations,
};

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes::CODE_POINTS;

/// Under names of their own, they cannot clash with the user's imports.
const HEAD: &str = r#"package main; import (judge_fmt "fmt"; judge_json "encoding/json"; judge_reflect "reflect");"#;

const SUPPORT: &str = r#"func judgeRead(text string, into interface{}) {
	if err := judge_json.Unmarshal([]byte(text), into); err != nil {
		panic(err)
	}
}

func judgeShow(result interface{}) string {
	switch value := judge_reflect.ValueOf(result); value.Kind() {
	case judge_reflect.String:
		return judge_fmt.Sprintf("%q", result)
	case judge_reflect.Slice, judge_reflect.Array:
		text := []byte("[")
		for index := 0; index < value.Len(); index++ {
			if index > 0 {
				text = append(text, ", "...)
			}
			text = append(text, judgeShow(value.Index(index).Interface())...)
		}
		return string(text) + "]"
	}
	return judge_fmt.Sprint(result)
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let is_the_function = |found: &Declaration<'_>| {
        (found.before.ends_with("func") || found.before.ends_with("var"))
            && found.params.len() == copier.arguments.len()
    };
    let found = declarations(copier.source).into_iter().find(is_the_function);
    let types = types(&found.ok_or(NoCopy::Misdeclared)?.params);

    let mut variables = String::new();
    for (argument, ty) in copier.arguments.iter().zip(types) {
        let (name, literal) = (&argument.name, || ESCAPES.literal(argument.value, ["{", "}"]));
        variables += &if argument.is_large {
            let json = ESCAPES.quote(&format!("{:#}", argument.value));
            format!("\tvar {name} {ty}\n\tjudgeRead({json}, &{name})\n")
        } else if argument.ty.depth > 0 {
            format!("\t{name} := {ty}{}\n", literal())
        } else {
            format!("\tvar {name} {ty} = {}\n", literal())
        };
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "func main() {{
{variables}\tjudgeResult := solution({names})
\tjudge_fmt.Println({result} + judgeShow(judgeResult))
\tjudge_fmt.Println({expected})
}}

{SUPPORT}"
    );
    let mut edits = copier.replacing(super::PACKAGE_LINE, "");
    edits.push((0..0, format!("{HEAD} ")));
    edits.extend(copier.renaming_main());
    Ok(finish(copier, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    copier.finish("solution.go", text, &["go run ./solution.go"])
}

/// In `a, b int`, a name without a type has that of the next.
fn types<'a>(params: &[&'a str]) -> Vec<&'a str> {
    let is_in_name = |character: char| character.is_alphanumeric() || character == '_';
    let own = |param: &&'a str| {
        Some(param.trim_start_matches(is_in_name).trim()).filter(|ty| !ty.is_empty())
    };
    (0..params.len()).map(|at| params[at..].iter().find_map(own).unwrap_or(params[at])).collect()
}
