//! A copy with a `main`, in the class that has `solution`.

use judge_model::value::{Scalar, Value};

use crate::Source;
use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Edit, Escapes, Lengths, NoCopy, declarations, items, packed,
};
use crate::language::jvm::debug::{Declared, Method, best_method, common_edits, has_word, number};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

/// Before JDK 18, a source is read in the system's encoding.
const ESCAPES: Escapes = Escapes { keeps_letters: false, ..Escapes::UTF_16 };

pub(super) const CLASS_NAME: &str = r"\b(?:class|interface|enum|record)\s+([^\s<({]+)";

const MAIN: &str = "public static void main(String[] args) throws Exception";
const START: &str = "JudgeDebug.start();";

const SUPPORT: &str = r#"    static void start() throws Exception {
        if (java.io.File.separatorChar == '/') {
            System.setOut(new java.io.PrintStream(System.out, true, "UTF-8"));
        }
        // As deep a stack as the judge gives.
        Thread thread = new Thread(null, () -> {
            try {
                call();
            } catch (Throwable error) {
                error.printStackTrace();
                System.exit(1);
            }
        }, "solution", 128L << 20);
        thread.start();
    }

    static String show(Object value) {
        java.util.StringJoiner list = new java.util.StringJoiner(", ", "[", "]");
        if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(item -> list.add(show(item)));
        } else if (value != null && value.getClass().isArray()) {
            for (int at = 0; at < java.lang.reflect.Array.getLength(value); at++) {
                list.add(show(java.lang.reflect.Array.get(value, at)));
            }
        } else if (value instanceof String) {
            return '"' + ((String) value).replaceAll("[\"\\\\]", "\\\\$0").replace("\n", "\\n") + '"';
        } else {
            return String.valueOf(value);
        }
        return list.toString();
    }
"#;

const READER: &str = r#"
    static String judgeText;
    static int judgeAt;

    static void open(String... pieces) {
        judgeText = String.join("", pieces);
        judgeAt = 0;
    }

    static String take(int length) {
        judgeAt += length + 1;
        return judgeText.substring(judgeAt - length - 1, judgeAt - 1);
    }

    static String word() {
        return take(judgeText.indexOf(' ', judgeAt) - judgeAt);
    }

    static <T> java.util.ArrayList<T> list(java.util.function.Supplier<T> item) {
        java.util.ArrayList<T> list = new java.util.ArrayList<>();
        for (int left = Integer.parseInt(word()); left > 0; left--) {
            list.add(item.get());
        }
        return list;
    }

    static Object array(Class<?> type, java.util.function.Supplier<Object> item) {
        int length = Integer.parseInt(word());
        Object array = java.lang.reflect.Array.newInstance(type, length);
        for (int at = 0; at < length; at++) {
            java.lang.reflect.Array.set(array, at, item.get());
        }
        return array;
    }
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let definitions = declarations(copier.source).into_iter().filter(|found| {
        pattern(r"^(\{|throws\b)").is_match(found.after) && !found.before.ends_with("void")
    });
    let method = best_method(copier, definitions, |param, _| parse(&type_of(param)?));
    let method = method.filter(|method| !method.owners.is_empty()).ok_or(NoCopy::Misdeclared)?;

    let (mut variables, mut reader) = (String::new(), "");
    for (argument, ty) in copier.arguments.iter().zip(&method.types) {
        let value = if argument.is_large {
            reader = READER;
            let text = ESCAPES.pieces(&packed(argument.value, Lengths::Utf16), ",\n            ");
            variables += &format!("        open({text});\n");
            reading(ty)
        } else {
            literal(argument.value, ty, true)
        };
        variables += &format!("        {} {} = {value};\n", ty.spelling(), argument.name);
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "class JudgeDebug {{
    static void call() throws Throwable {{
{variables}        Object judgeResult = {}.solution({names});
        System.out.println({result} + show(judgeResult));
        System.out.println({expected});
    }}

{SUPPORT}{reader}}}
",
        receiver(&method)
    );
    let outermost = &method.owners[0];
    let mut edits = common_edits(copier, &method);
    edits.push((outermost.end..outermost.end, format!("{MAIN} {{ {START} }} ")));
    edits.extend(as_one_file(copier.source, outermost.name, START));
    Ok(finish(copier, outermost.name, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, class: &str, text: String) -> DebugCopy {
    let file = format!("{class}.java");
    copier.finish(&file, text, &[&format!("java -Dfile.encoding=UTF-8 ./{file}")])
}

/// The edits with which `java CLASS.java` does what the statement `start` does.
pub(super) fn as_one_file(source: &Source, class: &str, start: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    // Only the class that the file is named after may be public.
    let public =
        pattern(r"\b(public\s)\s*(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s<({]+)");
    let others = public.captures_iter(&source.code).filter(|found| &found[2] != class);
    let others = others.filter_map(|found| Some(found.get(1)?.range()));
    edits.extend(others.filter(|it| source.is_top_level(it.start)).map(|it| (it, String::new())));

    let head = pattern(r"\A(?:\s*(?:(?:package|import)\s[^;]*)?;)*\s*").find(&source.code);
    let top = head.map_or(0, |head| head.end());
    let mut above = String::new();
    // Either of those has classes that are named as in `java.util`.
    if !source.has(r"\bjava\.(awt|sql)\.\*") {
        let is_needed = |line: &&str| !source.code.contains(line.trim());
        above.extend(super::USUAL_IMPORTS.split_inclusive("; ").filter(is_needed));
    }
    // `java FILE` starts the first class.
    let first = source.find(CLASS_NAME);
    if first.first().is_some_and(|name| source.code[name.clone()] != *class) {
        above += &format!("class JudgeStart {{ {MAIN} {{ {start} }} }} ");
    }
    edits.push((top..top, above));
    edits
}

fn receiver(method: &Method<'_>) -> String {
    let (mut path, mut instance) = (Vec::new(), String::new());
    for owner in &method.owners {
        path.push(owner.name);
        instance = match path.len() == 1 || has_word(owner.head, "static") {
            true => format!("new {}()", path.join(".")),
            false => format!("{instance}.new {}()", owner.name),
        };
    }
    if has_word(method.head, "static") { path.join(".") } else { instance }
}

/// The `int[][]` of `final int[] name[]`.
fn type_of(param: &str) -> Option<String> {
    let plain =
        pattern(r"\bfinal\b|@\w+|\?\s*extends\b").replace_all(param, "").replace("...", "[]");
    let parts = pattern(r"(?s)^\s*(\S.*[\s\]>])[^\s\[\]>]+([\s\[\]]*)$").captures(&plain)?;
    Some([&parts[1], &parts[2]].concat().split_whitespace().collect())
}

fn parse(ty: &str) -> Option<Declared> {
    if let Some(item) = ty.strip_suffix("[]") {
        return Some(Declared::Array(ty.to_owned(), parse(item)?.into()));
    }
    match ty.strip_suffix('>').and_then(|ty| ty.split_once('<')) {
        Some((_, item)) => Some(Declared::List(ty.to_owned(), parse(item)?.into())),
        None => Declared::scalar(ty),
    }
}

/// Where its type `is_known`, an array needs no `new`.
fn literal(value: &Value, ty: &Declared, is_known: bool) -> String {
    let list = value.as_list().unwrap_or_default();
    match (ty, value) {
        (Declared::Array(spelling, item), _) => {
            let new = if is_known { String::new() } else { format!("new {spelling} ") };
            format!("{new}{{{}}}", items(list, |value| literal(value, item, true)))
        }
        (Declared::List(_, item), _) => format!(
            "new java.util.ArrayList<>(java.util.Arrays.<{}>asList({}))",
            item.spelling(),
            items(list, |value| literal(value, item, false))
        ),
        (_, Value::String(text)) => ESCAPES.quote(text),
        (Declared::Scalar(_, scalar), _) => number(value, *scalar),
    }
}

fn reading(ty: &Declared) -> String {
    let scalar = match ty {
        Declared::Array(spelling, item) => {
            return format!(
                "({spelling}) array({}.class, () -> {})",
                item.spelling(),
                reading(item)
            );
        }
        Declared::List(_, item) => return format!("list(() -> {})", reading(item)),
        Declared::Scalar(_, Scalar::Int) => "(int) Long.parseLong(word())",
        Declared::Scalar(_, Scalar::Long) => "Long.parseLong(word())",
        Declared::Scalar(_, Scalar::Double) => "Double.parseDouble(word())",
        Declared::Scalar(_, Scalar::Bool) => "word().equals(\"1\")",
        Declared::Scalar(_, Scalar::String) => "take(Integer.parseInt(word()))",
    };
    scalar.to_owned()
}
