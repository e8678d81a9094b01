//! `long` has 64 bits on the site, and 32 on Windows. There it is compiled as `long long`.

use std::ops::Range;

use crate::Source;
use crate::language::pattern;

/// The library's names for `long`, and those for `long long`.
const NAMES: [(&str, &str); 13] = [
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("LONG_MAX", "__LONG_LONG_MAX__"),
    ("LONG_MIN", "(-__LONG_LONG_MAX__ - 1)"),
    ("ULONG_MAX", "(~0ULL)"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
];

type Edit = (Range<usize>, String);

pub fn widened(source: &Source) -> Source {
    let mut edits = [types(source), literals(source), names(source), formats(source)].concat();
    edits.sort_by_key(|(place, _)| place.start);
    source.with_text(source.edited(edits))
}

fn types(source: &Source) -> Vec<Edit> {
    let specifier = r"(?:long|int|unsigned|signed|const|double)\b";
    let is_long_alone = |place: &Range<usize>| {
        let words = &source.code[place.clone()];
        words.matches("long").count() == 1 && !words.contains("double")
    };
    let runs = source.find(&format!(r"\b({specifier}(?:\s+{specifier})*)")).into_iter();
    let widen = |run: Range<usize>| {
        let at = run.start + source.code[run].find("long")?;
        Some((at..at, "long ".to_owned()))
    };
    // A macro that redefines the word, as `#define long long long` does, must keep its name.
    match source.has(r"#\s*define\s+long\b") {
        true => Vec::new(),
        false => runs.filter(is_long_alone).filter_map(widen).collect(),
    }
}

fn literals(source: &Source) -> Vec<Edit> {
    let long = pattern(r"(?i)^(?:0x[\da-f]+|0b[01]+|\d+)u?(l)u?$");
    let widen = |number: Range<usize>| {
        let at = number.start + long.captures(&source.code[number])?.get(1)?.start();
        Some((at..at + 1, "LL".to_owned()))
    };
    source.find(r"(?i)(\.?\b\d(?:e[+-]|[\w.])*)").into_iter().filter_map(widen).collect()
}

fn names(source: &Source) -> Vec<Edit> {
    let rename = |place: Range<usize>| {
        let (name, wide) = NAMES.iter().find(|(name, _)| **name == source.code[place.clone()])?;
        // A variable may be named `labs`, and a macro `LONG_MAX`.
        let is_the_librarys = match name.ends_with(char::is_uppercase) {
            true => !source.has(&format!(r"(define|int|long)\s+{name}\b")),
            false => {
                source.code[place.end..].trim_start().starts_with('(')
                    && !source.has(&format!(r"(int|long|>)\s+{name}\b"))
            }
        };
        is_the_librarys.then(|| (place, (*wide).to_owned()))
    };
    source.find(r"\b(\w+)").into_iter().filter_map(rename).collect()
}

/// `%ld` and its kind, in the calls that take a format.
fn formats(source: &Source) -> Vec<Edit> {
    let conversion = pattern(r"%%|%[-+ #\d.*]*(l)[diouxX]");
    let in_call = |arguments: Range<usize>| {
        let lengths = conversion.captures_iter(&source.text[arguments.clone()]);
        let places = lengths.filter_map(|found| Some(arguments.start + found.get(1)?.start()));
        // In the code, a literal is a run of underscores.
        let is_in_literal = |at: &usize| source.code.as_bytes()[*at] == b'_';
        places.filter(is_in_literal).map(|at| (at..at, "l".to_owned())).collect::<Vec<_>>()
    };
    source.find(r"(?:printf|scanf)\s*\(([^;]*)").into_iter().flat_map(in_call).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use judge_model::value::strategies::seeded;
    use proptest::prelude::*;

    use super::*;

    fn widen(text: &str) -> String {
        widened(&Source::new(Path::new("a.cpp"), None, text.to_owned()).unwrap()).text
    }

    #[test]
    fn long_gets_64_bits() {
        for (narrow, wide) in [
            ("long a; vector<long> b;", "long long a; vector<long long> b;"),
            ("unsigned long int a = (long)b;", "unsigned long long int a = (long long)b;"),
            ("a = 1L<<40 | 0xfful-2l;", "a = 1LL<<40 | 0xffuLL-2LL;"),
            ("min(stol(s), LONG_MAX)", "min(stoll(s), __LONG_LONG_MAX__)"),
            (r#"printf("%5ld %%ld %lf", a%ld);"#, r#"printf("%5lld %%ld %lf", a%ld);"#),
        ] {
            assert_eq!(widen(narrow), wide);
        }
    }

    #[test]
    fn all_else_stays() {
        for text in [
            "long long a = 1LL; long double b = 1.5L + 1e-5L; long int long c; int longest, a1l;",
            "puts(\"long %ld\"); // long 1L",
            "vector<int> labs(3); labs[0] = 1;",
            "#define long long long\nlong a;",
        ] {
            assert_eq!(widen(text), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn lines_stay_where_they_are(text in r#"(long|int|printf\(|%ld|1L|stol\(|["; \n가]){0,20}"#) {
            prop_assert_eq!(widen(&text).matches('\n').count(), text.matches('\n').count());
        }
    }
}
