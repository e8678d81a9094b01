//! A copy with a `main`. What is added needs only C++11.

use judge_model::value::Value;

use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Declaration, Lengths, NoCopy, declarations, packed,
};
use crate::language::native::debug::{ESCAPES, literal, shielded};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

/// Other headers would declare names that users take for their own, such as `time`.
const PRINTER: &str = r#"#include <cstdio>

struct JudgePrinter {
    template <class T> static void report(const char *caption, const T &result, const char *next) {
        std::printf("%s", caption);
        show(result, 0);
        std::printf("\n%s\n", next);
    }
    static void show(bool value, int) { std::printf(value ? "true" : "false"); }
    static void show(double value, int) { std::printf("%.15g", value); }
    static void show(const char *text, int) {
        std::printf("\"");
        for (; *text; text++) {
            std::printf(*text == '\n' ? "\\n" : *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
        }
        std::printf("\"");
    }
    static void show(float value, int) { show(static_cast<double>(value), 0); }
    static void show(long double value, int) { show(static_cast<double>(value), 0); }
    template <class T> static auto show(const T &value, int) -> decltype(void(value % 2)) {
        value > 0 ? std::printf("%llu", static_cast<unsigned long long>(value))
                  : std::printf("%lld", static_cast<long long>(value));
    }
    template <class T> static auto show(const T &text, int) -> decltype(void(text.c_str())) {
        show(text.c_str(), 0);
    }
    template <class T> static auto show(const T &list, long) -> decltype(void(list.begin())) {
        std::printf("[");
        for (auto item = list.begin(); item != list.end(); ++item) {
            std::printf("%s", item == list.begin() ? "" : ", ");
            show(static_cast<const typename T::value_type &>(*item), 0);
        }
        std::printf("]");
    }
};
"#;

const READER: &str = r#"
struct JudgeText {
    const char *rest;

    template <class T> T read() {
        T value{};
        fill(value, 0, 0);
        return value;
    }
    template <class T> T word(const char *format) {
        char digits[32] = {};
        for (char *end = digits; *rest++ != ' ';) *end++ = rest[-1];
        T value{};
        std::sscanf(digits, format, &value);
        return value;
    }
    template <class T> auto fill(T &text, int, int) -> decltype(void(text.c_str())) {
        long long length = word<long long>("%lld");
        text.assign(rest, length);
        rest += length + 1;
    }
    template <class T> auto fill(T &list, int, long) -> decltype(void(list.begin())) {
        list.resize(word<long long>("%lld"));
        for (auto &&item : list) item = read<typename T::value_type>();
    }
    template <class T> auto fill(T &integer, int, long) -> decltype(void(integer % 2)) {
        integer = static_cast<T>(word<long long>("%lld"));
    }
    template <class T> void fill(T &real, long, long) { real = word<double>("%lf"); }
};
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let (source, arity) = (copier.source, copier.arguments.len());
    let is_a_definition = |found: &Declaration<'_>| {
        pattern(r"^(\{|->|noexcept\b|try\b)").is_match(found.after) && found.params.len() >= arity
    };
    let found = (declarations(source).into_iter().filter(is_a_definition))
        .min_by_key(|found| (!source.is_top_level(found.before.len()), found.params.len()));
    let params = found.ok_or(NoCopy::Misdeclared)?.params;

    let (mut variables, mut passed, mut reader) = (String::new(), Vec::new(), "");
    for (argument, param) in copier.arguments.iter().zip(params) {
        let (name, ty) = (&argument.name, type_of(param));
        let value = if argument.is_large || may_narrow(argument.value, &ty) {
            reader = READER;
            let text = ESCAPES.pieces(&packed(argument.value, Lengths::Bytes), "\n        ");
            format!("JudgeText{{{text}}}.read<{ty}>()")
        } else {
            literal(argument.value, string)
        };
        variables += &format!("    {ty} {name} = {value};\n");
        let moved = param.contains("&&").then(|| format!("static_cast<{ty} &&>({name})"));
        passed.push(moved.unwrap_or_else(|| name.clone()));
    }
    let [result, expected] = copier.captions(&ESCAPES);
    let added = format!(
        "{}
signed main() {{
{variables}    auto judge_result = solution({});
    JudgePrinter::report({result}, judge_result, {expected});
}}
",
        shielded(&format!("{PRINTER}{reader}"), source),
        passed.join(", ")
    );
    Ok(finish(copier, copier.text(copier.renaming_main(), &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    // Apple's library lacks the header.
    let needs_header = cfg!(target_os = "macos") && copier.source.has(r"<bits/stdc\+\+\.h>");
    let headers = if needs_header { " -idirafter ./" } else { "" };
    let build = format!("g++ -std=gnu++20 -g{headers} ./solution.cpp -o ./solution");
    let mut copy = copier.finish("solution.cpp", text, &[&build, "./solution"]);
    if needs_header {
        copy.headers.push(("bits/stdc++.h", super::all_headers::STAND_IN));
    }
    copy
}

/// The `vector<int>` of `const vector<int>& name = {}`.
fn type_of(param: &str) -> String {
    let declared = param.split('=').next().unwrap_or(param);
    let plain = pattern(r"\b(const|register|volatile)\b|&|\[\[.*\]\]").replace_all(declared, " ");
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    match pattern(r"^(.*[^\s:]) ([^\s<>]+)$|^(.*>)([^\s<>:]+)$").captures(&plain) {
        Some(parts) if !matches!(parts.get(2).map(|last| last.as_str()), Some("int" | "long")) => {
            parts.get(1).or(parts.get(3)).map_or("", |ty| ty.as_str()).to_owned()
        }
        _ => plain,
    }
}

/// Braces refuse a number that their type cannot hold, where the judge casts.
fn may_narrow(value: &Value, ty: &str) -> bool {
    let holds = |word| pattern(word).is_match(ty);
    let range = if holds(r"\b(char|short|bool|float|u?int(8|16)_t)\b") {
        0..=1
    } else if holds(r"unsigned|\bu(ll|int)|size_t") {
        0..=i32::MAX.into()
    } else if holds(r"\b(long|ll|int64_t)\b") {
        i64::MIN..=i64::MAX
    } else {
        i32::MIN.into()..=i32::MAX.into()
    };
    value.as_list().is_some()
        && value.any(&|item| matches!(item, Value::Int(int) if !range.contains(int)))
}

fn string(text: &str) -> String {
    let quoted = ESCAPES.quote(text);
    if text.contains('\0') { format!("{{{quoted}, {}}}", text.len()) } else { quoted }
}
