//! Likely causes of a failure, read from the values and the prints.

use judge_model::Verdict;
use judge_model::finding::{Hint, ValueKind};
use judge_model::problem::Problem;
use judge_model::value::{Comparison, Value, literal};
use unicode_normalization::UnicodeNormalization;

use crate::trial::Trial;

const MUCH_OUTPUT_BYTES: usize = 32 << 10;

pub fn for_trial(Problem { comparison, signature, .. }: &Problem, trial: &Trial) -> Vec<Hint> {
    let Trial { example, call, verdict, .. } = trial;
    let own = match (verdict, call.value()) {
        (Verdict::Passed, _) => return Vec::new(),
        _ if signature.query.is_some() => None,
        _ if call.hints.contains(&Hint::ReturnedLocal) => None,
        (_, Some(actual)) if signature.is_program() => for_wrong_output(&example.expected, actual),
        // A program's prints are its answer.
        _ if signature.is_program() => None,
        (_, Some(actual)) => for_wrong_value(comparison, &example.expected, actual, &call.stdout),
        (Verdict::TimeLimit, _) if call.stdout.len() > MUCH_OUTPUT_BYTES => Some(Hint::SlowPrints),
        _ => None,
    };
    own.into_iter().chain(call.hints.iter().cloned()).collect()
}

fn for_wrong_value(
    comparison: &Comparison,
    expected: &Value,
    actual: &Value,
    stdout: &str,
) -> Option<Hint> {
    if matches!(actual, Value::Other(text) if ["null", "undefined"].contains(&text.as_str())) {
        let has_printed = ends_with_answer(comparison, expected, stdout);
        return Some(if has_printed { Hint::PrintedTheAnswer } else { Hint::ReturnedNothing });
    }
    let (expected, actual) = (comparison.arrange(expected), comparison.arrange(actual));
    let path = comparison.difference(&expected, &actual)?;
    // With an element too many or too few, the two at one index need not be counterparts.
    let is_shifted = |depth| match (expected.at(&path[..depth]), actual.at(&path[..depth])) {
        (Some(Value::List(wanted)), Some(Value::List(found))) => wanted.len() != found.len(),
        _ => false,
    };
    if (0..path.len()).any(is_shifted) {
        return None;
    }
    if let Some((_character, outer)) = path.split_last()
        && let (Value::String(wanted), Value::String(found)) =
            (expected.at(outer)?, actual.at(outer)?)
    {
        return for_wrong_text(wanted, found);
    }
    for_wrong_element(expected.at(&path)?, actual.at(&path)?)
}

fn for_wrong_output(expected: &Value, actual: &Value) -> Option<Hint> {
    let (Value::String(expected), Value::String(actual)) = (expected, actual) else { return None };
    if actual.is_empty() {
        return Some(Hint::PrintedNothing);
    }
    let mut words = expected.split_whitespace().zip(actual.split_whitespace());
    let number = |word: &str| word.parse().ok().map(Value::Int);
    let wrapped = words.find(|(wanted, found)| wanted != found).and_then(|(wanted, found)| {
        let (wanted, found) = (number(wanted)?, number(found)?);
        (wanted != found).then(|| for_wrong_element(&wanted, &found))?
    });
    wrapped.or_else(|| for_wrong_text(expected, actual))
}

fn ends_with_answer(comparison: &Comparison, expected: &Value, stdout: &str) -> bool {
    let line = stdout.trim_end().lines().last().unwrap_or_default();
    // Python and Node.js print lists as JSON, but for their quotes and Python's booleans.
    let json = line.replace('\'', "\"").replace("True", "true").replace("False", "false");
    let readings = literal::parse(&json).into_iter().chain([Value::String(line.to_owned())]);
    !line.is_empty() && readings.into_iter().any(|printed| comparison.matches(expected, &printed))
}

fn for_wrong_element(wanted: &Value, found: &Value) -> Option<Hint> {
    let is_whole_part_of = |wanted: f64| {
        found.as_double().is_some_and(|found| [wanted.trunc(), wanted.floor()].contains(&found))
    };
    match (wanted, found) {
        // Any two multiples of 2^32 agree, such as two large powers of two.
        (Value::Int(wanted), Value::Int(found))
            if *wanted as i32 == *found as i32 && *found as i32 != 0 =>
        {
            Some(Hint::Overflow)
        }
        (Value::Double(wanted), _) if is_whole_part_of(*wanted) => Some(Hint::LostFraction),
        // It may be an integer beyond 64 bits.
        (Value::Int(_), Value::Other(_)) => None,
        _ if kind(wanted) != kind(found) => Some(Hint::WrongType { expected: kind(wanted)? }),
        _ => None,
    }
}

fn kind(value: &Value) -> Option<ValueKind> {
    Some(match value {
        Value::Int(_) | Value::Double(_) => ValueKind::Number,
        Value::Bool(_) => ValueKind::Bool,
        Value::String(_) => ValueKind::String,
        Value::List(_) => ValueKind::List,
        Value::Null | Value::Other(_) => return None,
    })
}

/// Differences that are hard to see.
fn for_wrong_text(wanted: &str, found: &str) -> Option<Hint> {
    if wanted.split_whitespace().eq(found.split_whitespace()) {
        return Some(Hint::OnlyWhiteSpace);
    }
    wanted.nfc().eq(found.nfc()).then_some(Hint::OnlyUnicodeForm)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint(comparison: Comparison, expected: &str, actual: &str, stdout: &str) -> Option<Hint> {
        let [expected, actual] = [expected, actual].map(|json| literal::parse(json).unwrap());
        for_wrong_value(&comparison, &expected, &actual, stdout)
    }

    #[test]
    fn wrong_values_point_to_their_causes() {
        let wrong_type = |expected| Some(Hint::WrongType { expected });
        for (expected, actual, cause) in [
            ("[1, 5000050000]", "[1, 705082704]", Some(Hint::Overflow)),
            ("1099511627776", "549755813888", None),
            ("2.5", "2", Some(Hint::LostFraction)),
            ("[2.5, 2.0]", "[2.0]", None),
            ("1", "\"1\"", wrong_type(ValueKind::Number)),
            (r#"["a b"]"#, r#"["a b "]"#, Some(Hint::OnlyWhiteSpace)),
            (r#""\uac00""#, r#""\u1100\u1161""#, Some(Hint::OnlyUnicodeForm)),
            (r#""ab""#, r#""ac""#, None),
            ("false", "0", wrong_type(ValueKind::Bool)),
            (r#""a""#, r#"["a"]"#, wrong_type(ValueKind::String)),
            ("[1]", r#"{"": "deque([1])"}"#, wrong_type(ValueKind::List)),
            ("1", "99999999999999999999", None),
            ("1", "2", None),
        ] {
            assert_eq!(hint(Comparison::default(), expected, actual, ""), cause, "{actual}");
        }
    }

    #[test]
    fn only_a_printed_answer_is_blamed_on_printing() {
        for (expected, stdout, cause) in [
            ("[\"a\"]", "debug\n['a']\n", Hint::PrintedTheAnswer),
            ("\"12\"", "12\n", Hint::PrintedTheAnswer),
            ("true", "True\n", Hint::PrintedTheAnswer),
            ("7", "debug 7\n", Hint::ReturnedNothing),
            ("\"\"", "", Hint::ReturnedNothing),
        ] {
            assert_eq!(hint(Comparison::default(), expected, "null", stdout), Some(cause));
        }
    }
}
