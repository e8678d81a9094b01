//! A copy with a `main`.

use judge_model::value::Value;

use crate::language::debugging::{Copier, DebugCopy, Debugging, Escapes, NoCopy, items};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes::CODE_POINTS;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let mut variables = String::new();
    for argument in &copier.arguments {
        let value = match argument.is_large {
            true => format!("judge_json.loads({})", ESCAPES.quote(&argument.value.to_string())),
            false => literal(argument.value),
        };
        variables += &format!("    {} = {value}\n", argument.name);
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        r#"def judge_main():
{variables}    judge_report(solution({names}))


def judge_report(result):
    from builtins import getattr, print, repr

    def plain(value):
        return getattr(value, "tolist", lambda: repr(value))()

    print({result} + judge_json.dumps(result, ensure_ascii=False, default=plain))
    print({expected})


if __name__ == "__main__":
    import json as judge_json
    import sys as judge_sys

    if judge_sys.version_info >= (3, 11):
        judge_sys.set_int_max_str_digits(0)
    judge_main()
"#
    );
    // The user's own tests stay idle, as they do when it is judged.
    let edits = copier.replacing(r"(?:^|[^.\w])(__name__)\b", "\"solution\"");
    Ok(finish(copier, &copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: &str) -> DebugCopy {
    // The copy is UTF-8, whatever the original was.
    let coding = pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
    let text = coding.replace(text, "${1}utf-8").into_owned();
    let python = if cfg!(windows) { "python" } else { "python3" };
    copier.finish("solution.py", text, &[&format!("{python} ./solution.py")])
}

fn literal(value: &Value) -> String {
    match value {
        Value::List(list) => format!("[{}]", items(list, literal)),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        scalar => ESCAPES.literal(scalar, ["", ""]),
    }
}
