//! A copy with a `main`.

use judge_model::value::{Scalar, Value};

use super::compiler::OLD_SYNTAX;
use super::declaration::best_method;
use super::reserved::with_type;
use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Escapes, Lengths, NoCopy, items, packed,
};
use crate::language::jvm::debug::{Declared, number};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes::UTF_16;

const SUPPORT: &str = r#"    def main(args: Array[String]): Unit = {
        // As deep a stack as the judge gives.
        val thread = new Thread(null, () => judgeCall(), "solution", 128L << 20)
        thread.setUncaughtExceptionHandler((_, error) => { error.printStackTrace(); System.exit(1) })
        thread.start()
    }

    def judgeShow(value: Any): String = value match {
        case text: String => "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\""
        case array: Array[?] => judgeShow(array.toSeq)
        case list: scala.collection.Seq[?] => list.map(judgeShow).mkString("[", ", ", "]")
        case other => String.valueOf(other)
    }
"#;

const READER: &str = r#"
class JudgeText(pieces: String*) {
    private val text = pieces.mkString
    private var at = 0

    def take(length: Int): String = { at += length + 1; text.substring(at - length - 1, at - 1) }
    def word(): String = take(text.indexOf(' ', at) - at)
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let wanted: Vec<_> = copier.arguments.iter().map(|argument| argument.ty).collect();
    let method = best_method(copier.source, &wanted).ok_or(NoCopy::Misdeclared)?;

    let (mut variables, mut reader) = (String::new(), "");
    for (argument, ty) in copier.arguments.iter().zip(&method.types) {
        let value = if argument.is_large {
            reader = READER;
            let text = ESCAPES.pieces(&packed(argument.value, Lengths::Utf16), ",\n            ");
            format!("{{ val judgeText = new JudgeText({text}); {} }}", reading(ty))
        } else {
            literal(argument.value, ty)
        };
        variables +=
            &format!("        val {} = {value}\n", with_type(&argument.name, ty.spelling()));
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "object JudgeMain {{
    def judgeCall(): Unit = {{
{variables}        val judgeResult = {}solution({names})
        println({result} + judgeShow(judgeResult))
        println({expected})
    }}

{SUPPORT}}}
{reader}",
        receiver(method.before)
    );
    // A second entry point would leave the runner in doubt.
    let edits = [
        copier.renaming_main(),
        copier.replacing(r"(@main\b|\bextends\s+App\b)", ""),
        copier.replacing(r"\b((?:private|protected)\s+)def\s+solution\b", ""),
    ];
    Ok(finish(copier, copier.text(edits.concat(), &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    let is_old = copier.source.has(r"\bdef\s+\w+\s*(?:\([^()]*\)\s*)?\{|(?m:^)\s*do\s*\{");
    let syntax = if is_old { format!("{OLD_SYNTAX} ") } else { String::new() };
    copier.finish("Solution.scala", text, &[&format!("scala {syntax}./Solution.scala")])
}

/// What stands before `solution`, with its dot. Only what holds it is not indented.
fn receiver(before: &str) -> String {
    let heading =
        pattern(r"(?m)^(?:(?:final|private|case)\s+)*(?:(object|class)\s+([^\s({:\[]+)|def\z)");
    match heading.captures_iter(before).last().and_then(|it| it.get(1).zip(it.get(2))) {
        Some((kind, name)) if kind.as_str() == "class" => format!("new {}().", name.as_str()),
        Some((_, name)) => format!("{}.", name.as_str()),
        None => String::new(),
    }
}

/// The `Vector` of `Vector[Int]`.
fn maker(ty: &Declared) -> &str {
    ty.spelling().split('[').next().unwrap_or_default()
}

fn literal(value: &Value, ty: &Declared) -> String {
    match (ty, value) {
        (Declared::Array(_, item) | Declared::List(_, item), _) => {
            let list = value.as_list().unwrap_or_default();
            format!("{}({})", maker(ty), items(list, |each| literal(each, item)))
        }
        (_, Value::String(text)) => ESCAPES.quote(text),
        (Declared::Scalar(_, scalar), _) => number(value, *scalar).replace("MIN_VALUE", "MinValue"),
    }
}

fn reading(ty: &Declared) -> String {
    match ty {
        Declared::Array(_, item) | Declared::List(_, item) => {
            format!("{}.fill(judgeText.word().toInt)({})", maker(ty), reading(item))
        }
        Declared::Scalar(_, Scalar::Int) => "judgeText.word().toLong.toInt".to_owned(),
        Declared::Scalar(_, Scalar::Long) => "judgeText.word().toLong".to_owned(),
        Declared::Scalar(_, Scalar::Double) => "judgeText.word().toDouble".to_owned(),
        Declared::Scalar(_, Scalar::Bool) => "judgeText.word() == \"1\"".to_owned(),
        Declared::Scalar(_, Scalar::String) => "judgeText.take(judgeText.word().toInt)".to_owned(),
    }
}
