//! The causes that C and C++ libraries give in words.

use crate::language::pattern;

/// How libstdc++ and libc++ report an uncaught exception or a failed assertion, and `assert` does.
const REPORTS: [&str; 5] = [
    r"terminate called after throwing an instance of '(.*)'(?:\n  what\(\):  (.*))?$",
    r"terminating (?:with|due to) uncaught exception of type (.*)$",
    r"Assertion ['`](.*)' failed\.$",
    r"_LIBCPP_ASSERT '.*' failed\. (.*)$",
    r"[Aa]ssertion .* failed: (.*)$",
];

/// The first that matches.
const CAUSES: [(&str, &str); 9] = [
    (r"^std::invalid_argument: sto", "not-a-number"),
    (r"^std::out_of_range: sto", "overflow"),
    (r"^std::out_of_range: (\w*map::at|_Map_base::at)", "missing-key"),
    (r"^std::out_of_range|^__\w+ <=? (this->)?(size\(\)|_Nm)|out of bounds", "out-of-bounds"),
    (r"^!(this->)?empty\(\)$|on an empty|string is empty|already empty", "empty"),
    (r"^std::bad_alloc", "out-of-memory"),
    // More than half of all addresses: in practice, a negative number taken as unsigned.
    (r"^std::length_error: (cannot create std::)?vector", "negative-size"),
    (r"^std::bad_array_new_length", "negative-size"),
    (r"^std::bad_function_call", "null-value"),
];

/// The cause and the message of an abort, from the end of standard error.
pub fn of_abort(stderr: &str) -> (&'static str, String) {
    let stderr = stderr.trim_end();
    let last_lines = stderr.rmatch_indices('\n').nth(1).map_or(stderr, |(at, _)| &stderr[at..]);
    let report = REPORTS.iter().find_map(|report| pattern(report).captures(last_lines));
    let parts = report.iter().flat_map(|report| report.iter().skip(1).flatten());
    let message = parts.map(|part| part.as_str()).collect::<Vec<_>>().join(": ");
    let known = CAUSES.iter().find(|(words, _)| pattern(words).is_match(&message));
    (known.map_or("other", |(_, cause)| cause), message)
}

/// The cause of what AddressSanitizer calls `kind`, unless that seldom does harm.
pub fn of_sanitiser(kind: &str) -> Option<&'static str> {
    Some(match kind {
        _ if kind.ends_with("-param-overlap") => return None,
        "calloc-overflow" | "negative-size-param" => "negative-size",
        "out-of-memory" | "allocation-size-too-big" => "out-of-memory",
        _ if kind.ends_with("-overflow") || kind.ends_with("-underflow") => "out-of-bounds",
        _ => "bad-memory",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_words_give_the_cause_of_an_abort() {
        let thrown = "terminate called after throwing an instance of";
        for (stderr, cause, message) in [
            (format!("{thrown} 'int'\n"), "other", "int"),
            (
                format!("a{thrown} 'std::out_of_range'\n  what():  stoi\n"),
                "overflow",
                "std::out_of_range: stoi",
            ),
            (format!("{thrown} 'std::bad_alloc'\nmy print\n"), "other", ""),
            ("a.c:3: f: Assertion `n < size' failed.\n".to_owned(), "other", "n < size"),
            (
                "vector:9: assertion !empty() failed: back() called on an empty vector".to_owned(),
                "empty",
                "back() called on an empty vector",
            ),
        ] {
            assert_eq!(of_abort(&stderr), (cause, message.to_owned()), "{stderr}");
        }
    }
}
