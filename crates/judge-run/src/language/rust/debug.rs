//! A copy with a `main`, which every edition takes.

use judge_model::value::{Scalar, Type, Value};

use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Declaration, Escapes, Lengths, NoCopy, declarations, items,
    packed,
};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes =
    Escapes { by_number: |character| character.escape_unicode().to_string(), ..Escapes::UTF_16 };

const READER: &str = "
struct JudgeText(&'static str);

#[allow(dead_code)]
impl JudgeText {
    fn take(&mut self, length: usize) -> &'static str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = &rest[1..];
        taken
    }

    fn number<T: ::std::str::FromStr>(&mut self) -> T {
        let length = self.0.find(' ').unwrap();
        self.take(length).parse().ok().unwrap()
    }

    fn string(&mut self) -> &'static str {
        let length = self.number();
        self.take(length)
    }

    fn list<T, F: Fn(&mut Self) -> T>(&mut self, item: F) -> Vec<T> {
        (0..self.number::<usize>()).map(|_| item(self)).collect()
    }
}
";

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let is_the_function = |found: &Declaration<'_>| {
        found.before.ends_with("fn")
            && copier.source.is_top_level(found.before.len())
            && found.params.len() == copier.arguments.len()
    };
    // One with lifetimes or type parameters is not found, and gets the problem's types.
    let found = declarations(copier.source).into_iter().find(is_the_function);
    if found.is_none() && !copier.source.has(r"\bfn\s+solution\s*<") {
        return Err(NoCopy::Misdeclared);
    }

    let (mut variables, mut reader) = (String::new(), "");
    for (index, argument) in copier.arguments.iter().enumerate() {
        let param = found.as_ref().and_then(|found| found.params[index].split_once(':'));
        let declared = param.map_or("", |(_, ty)| ty.trim());
        let value = if argument.is_large || may_not_fit(argument.value, declared) {
            reader = READER;
            let text = ESCAPES.quote(&packed(argument.value, Lengths::Bytes));
            format!("{{ let text = &mut JudgeText({text}); {} }}", reading(argument.ty, declared))
        } else {
            literal(argument.value, declared)
        };
        variables += &format!("    let {} = {value};\n", argument.name);
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let added = format!(
        "fn main() {{
{variables}    let judge_result = solution({names});
    println!(\"{{}}{{:?}}\\n{{}}\", {result}, judge_result, {expected});
}}
{reader}"
    );
    Ok(finish(copier, copier.text(copier.renaming_main(), &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    let build = "rustc --edition=2021 -g ./solution.rs -o ./solution";
    copier.finish("solution.rs", text, &[build, "./solution"])
}

/// A literal beyond its type is an error, where the judge casts.
fn may_not_fit(value: &Value, declared: &str) -> bool {
    let Some(integer) = pattern(r"\b([iu])(8|16|32|64|128|size)\b").captures(declared) else {
        return false;
    };
    let bits = integer[2].parse().unwrap_or(64).min(64);
    let range = match &integer[1] {
        "i" => -(1_i128 << (bits - 1))..1 << (bits - 1),
        _ => 0..1 << bits,
    };
    value.any(&|value| matches!(value, Value::Int(int) if !range.contains(&i128::from(*int))))
}

/// The type within `Vec<…>` or `&[…]`, and what makes a vector the declared kind of list.
fn element(declared: &str) -> (&str, [&str; 2]) {
    let within = declared.split_once(['<', '[']).map_or("", |(_, rest)| rest.trim());
    (within, if declared.starts_with('&') { ["&*", ".leak()"] } else { ["", ""] })
}

fn literal(value: &Value, declared: &str) -> String {
    match value {
        Value::List(list) => {
            let (within, [before, after]) = element(declared);
            format!("{before}vec![{}]{after}", items(list, |item| literal(item, within)))
        }
        Value::String(text) if declared.starts_with('&') => ESCAPES.quote(text),
        Value::String(text) => format!("{}.to_string()", ESCAPES.quote(text)),
        Value::Int(int) if declared.starts_with("f64") => format!("{int}.0"),
        scalar => scalar.to_string(),
    }
}

fn reading(ty: Type, declared: &str) -> String {
    let Some(item) = ty.element() else {
        let scalar = match ty.scalar {
            Scalar::Int | Scalar::Long => "text.number::<i64>() as _",
            Scalar::Double => "text.number::<f64>()",
            Scalar::Bool => "text.number::<u8>() == 1",
            Scalar::String => "text.string().into()",
        };
        return scalar.to_owned();
    };
    let (within, [before, after]) = element(declared);
    format!("{before}text.list(|text| {}){after}", reading(item, within))
}
