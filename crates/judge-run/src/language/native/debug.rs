//! What the copies with a `main` share in C and C++.

use std::collections::BTreeSet;

use judge_model::value::Value;

use crate::Source;
use crate::language::debugging::{Escapes, items};

/// `?` could start a trigraph. An octal escape, unlike a hexadecimal one, ends by itself.
pub const ESCAPES: Escapes = Escapes {
    special: "?",
    keeps_letters: true,
    by_number: |character| {
        character.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect()
    },
};

/// `string` spells each string.
pub fn literal(value: &Value, string: fn(&str) -> String) -> String {
    match value {
        Value::List(list) => format!("{{{}}}", items(list, |item| literal(item, string))),
        Value::String(text) => string(text),
        // Its digits alone are too large for any signed type.
        Value::Int(i64::MIN) => format!("{} - 1", i64::MIN + 1),
        Value::Bool(bool) => u8::from(*bool).to_string(),
        number => number.to_string(),
    }
}

/// `code`, out of reach of the user's macros, such as `#define int long long`.
pub fn shielded(code: &str, source: &Source) -> String {
    let names = source.find(r"#\s*define\s+(\w+)").into_iter().map(|name| &source.code[name]);
    let (mut before, mut after) = (String::new(), String::new());
    for name in names.collect::<BTreeSet<_>>() {
        before += &format!("#pragma push_macro(\"{name}\")\n#undef {name}\n");
        after += &format!("#pragma pop_macro(\"{name}\")\n");
    }
    before + code + &after
}
