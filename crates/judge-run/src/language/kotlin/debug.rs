//! A copy with a `main`.

use judge_model::value::{Scalar, Value};

use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Escapes, Lengths, NoCopy, declarations, items, packed,
};
use crate::language::jvm::debug::{Declared, Method, best_method, common_edits, has_word, number};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes { special: "$", ..Escapes::UTF_16 };

const SUPPORT: &str = r#"fun main() {
    if (java.io.File.separatorChar == '/') System.setOut(java.io.PrintStream(System.out, true, "UTF-8"))
    // As deep a stack as the judge gives.
    val thread = Thread(null, { judgeCall() }, "solution", 128L shl 20)
    thread.setUncaughtExceptionHandler { _, error -> error.printStackTrace(); System.exit(1) }
    thread.start()
}

fun judgeShow(value: Any?): String = when {
    value is String -> "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\""
    value is Iterable<*> -> value.joinToString(", ", "[", "]") { judgeShow(it) }
    value != null && value.javaClass.isArray ->
        judgeShow(List(java.lang.reflect.Array.getLength(value)) { java.lang.reflect.Array.get(value, it) })
    else -> value.toString()
}
"#;

const READER: &str = r#"
class JudgeText(vararg pieces: String) {
    private val text = pieces.joinToString("")
    private var at = 0

    fun take(length: Int) = text.substring(at, at + length).also { at += length + 1 }
    fun word() = take(text.indexOf(' ', at) - at)
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let functions = declarations(copier.source).into_iter().filter(|it| it.before.ends_with("fun"));
    // What cannot be read is an alias, most likely of the problem's own type.
    let read = |param: &str, ty| parse(&type_of(param)?).or_else(|| parse(&super::spell(ty)));
    let method = best_method(copier, functions, read).ok_or(NoCopy::Misdeclared)?;

    let (mut variables, mut reader) = (String::new(), "");
    for (argument, ty) in copier.arguments.iter().zip(&method.types) {
        let value = if argument.is_large {
            reader = READER;
            let text = ESCAPES.pieces(&packed(argument.value, Lengths::Utf16), ",\n        ");
            format!("JudgeText({text}).run {{ {} }}", reading(ty))
        } else {
            literal(argument.value, ty)
        };
        variables += &format!("    val {}: {} = {value}\n", argument.name, ty.spelling());
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "fun judgeCall() {{
{variables}    val judgeResult = {}solution({names})
    println({result} + judgeShow(judgeResult))
    println({expected})
}}

{SUPPORT}{reader}",
        receiver(&method)
    );
    let mut edits = common_edits(copier, &method);
    edits.extend(super::allowing_deprecated(copier.source));
    Ok(finish(copier, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    let build = "kotlinc ./Solution.kt -include-runtime -d ./solution.jar";
    copier.finish("Solution.kt", text, &[build, "java -jar ./solution.jar"])
}

/// What stands before `solution`, with its dot.
fn receiver(method: &Method<'_>) -> String {
    let (mut path, mut instance) = (String::new(), String::new());
    for owner in method.owners.iter().filter(|owner| !owner.name.is_empty()) {
        let outer = if has_word(owner.head, "inner") { &instance } else { &path };
        let call = if has_word(owner.head, "object") { "" } else { "()" };
        instance = format!("{outer}{}{call}.", owner.name);
        path += &format!("{}.", owner.name);
    }
    if method.owners.last().is_some_and(|owner| owner.name.is_empty()) { path } else { instance }
}

/// The `List<Int>` of `name: List<out Int>? = null`.
fn type_of(param: &str) -> Option<String> {
    let ty = param.split_once(':')?.1.split('=').next()?;
    Some(pattern(r"\bout\s|\s").replace_all(ty, "").into_owned())
}

fn parse(ty: &str) -> Option<Declared> {
    let (spelling, ty) = (ty.to_owned(), ty.trim_end_matches('?'));
    match (ty.strip_suffix('>').and_then(|ty| ty.split_once('<')), ty.strip_suffix("Array")) {
        (Some(("Array", item)), _) => Some(Declared::Array(spelling, parse(item)?.into())),
        (Some((_, item)), _) => Some(Declared::List(spelling, parse(item)?.into())),
        (None, Some(item)) => Some(Declared::Array(spelling, Declared::scalar(item)?.into())),
        (None, None) => match Declared::scalar(ty)? {
            Declared::Scalar(_, scalar) => Some(Declared::Scalar(spelling, scalar)),
            _ => None,
        },
    }
}

fn literal(value: &Value, ty: &Declared) -> String {
    let (maker, item) = match (ty, value) {
        (Declared::Array(spelling, item), _) if spelling.contains('<') => ("arrayOf".into(), item),
        (Declared::Array(_, item), _) => (item.spelling().to_lowercase() + "ArrayOf", item),
        (Declared::List(_, item), _) => ("arrayListOf".into(), item),
        (_, Value::String(text)) => return ESCAPES.quote(text),
        (Declared::Scalar(_, scalar), _) => return number(value, *scalar),
    };
    format!("{maker}({})", items(value.as_list().unwrap_or_default(), |each| literal(each, item)))
}

fn reading(ty: &Declared) -> String {
    let each = |item| format!("(word().toInt()) {{ {} }}", reading(item));
    match ty {
        Declared::Array(spelling, item) => spelling.trim_end_matches('?').to_owned() + &each(item),
        Declared::List(_, item) => format!("ArrayList(List<{}>{})", item.spelling(), each(item)),
        Declared::Scalar(_, Scalar::Int) => "word().toLong().toInt()".to_owned(),
        Declared::Scalar(_, Scalar::Long) => "word().toLong()".to_owned(),
        Declared::Scalar(_, Scalar::Double) => "word().toDouble()".to_owned(),
        Declared::Scalar(_, Scalar::Bool) => "word() == \"1\"".to_owned(),
        Declared::Scalar(_, Scalar::String) => "take(word().toInt())".to_owned(),
    }
}
