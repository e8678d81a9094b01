use judge_model::Worded;
use judge_model::problem::{CaseData, Example, Group};
use judge_model::value::Value;
use judge_model::value::strategies::{seeded, typed_value};
use proptest::prelude::*;

use super::*;

const VALID: &str = r#"format = 1
title = "Sum"
[signature]
params = [{ name = "count", type = "int", min = 1 }, { name = "xs", type = "double[]" }]
returns = "long"
[[cases]]
input = { count = 1, xs = [5] }
expected = 2
"#;

fn parse(text: &str) -> Result<Problem> {
    from_text(text, Path::new("p.toml"), "p".to_owned(), Origin::File("p.toml".into()))
}

fn first_example(problem: &Problem) -> &Example {
    match &problem.cases[0].data {
        CaseData::Written(example) => example,
        CaseData::Generated(..) => panic!("the case is generated"),
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let deep = "[".repeat(100_000);
    for (from, to, line, cause) in [
        ("\"Sum\"", "\"Sum", 2, "string"),
        ("format = 1", "format = 2\nnovelty = 1", 1, "format 2 is newer"),
        ("format = 1", "format = \"1\"", 1, "must be the number 1"),
        ("title", "titel", 2, "did you mean `title`?"),
        ("expected", "expcted", 8, "did you mean `expected`?"),
        ("\"long\"", "\"quad\"", 5, "unknown type `quad`"),
        ("\"xs\"", "\"count\"", 4, "two parameters"),
        ("\"xs\"", "\"x); y\"", 4, "no parameter name"),
        ("min = 1", "min = 2, max = 1", 4, "2..1 is empty"),
        ("min = 1", "len = [1, 2]", 4, "has 0 length(s)"),
        ("count = 1", "count = \"1\"", 7, "`count`: expected `int`, found \"1\""),
        ("count = 1", "count = 2147483648", 7, "32 bits"),
        ("count = 1", "cuont = 1", 7, "did you mean `count`?"),
        ("count = 1, ", "", 7, "`count` is missing"),
        ("[5]", "[5, nan]", 7, "`xs[1]`: NaN is not a finite"),
        ("[5]", "[2026-01-01]", 7, "a table or a date"),
        ("[5]", &deep, 7, "nested too deeply"),
        ("expected = 2", "expected = 9223372036854775808", 8, "64 bits"),
        ("expected = 2", "", 6, "no `expected`"),
        ("expected = 2", "expected = 2\nweight = 0", 9, "above 0"),
        ("expected = 2", "expected = 2\ngroup = \"eficiency\"", 9, "did you mean `efficiency`?"),
        ("expected = 2", "expected = 2\n[limits]\ntime_ms = 0", 10, "from 1 to"),
        ("expected = 2", "expected = 2\n[groups.accuracy]\nscore = 70", 10, "has no cases"),
        ("expected = 2", "expected = 2\n[answer]\nany_order = true", 10, "needs an array"),
        ("expected = 2", "expected = 2\n[programs]\nreference = \"../x.py\"", 10, "must lie in"),
        (
            "expected = 2",
            "expected = 2\n[[cases]]\ngenerate = { seed = 1, size = 1 }",
            9,
            "needs a `generator`",
        ),
        (&VALID[VALID.find("[[cases]]").unwrap()..], "", 5, "no cases"),
    ] {
        let error = parse(&VALID.replacen(from, to, 1)).err().expect(cause).message().english;
        assert!(error.starts_with(&format!("p.toml:{line}:")) && error.contains(cause), "{error}");
    }
}

#[test]
fn points_follow_group_scores_and_weights() {
    let more = "group = 'efficiency'\n\
        [[cases]]\ninput = { count = 1, xs = [] }\nexpected = 0\nweight = 3\n\
        [[cases]]\ninput = { count = 1, xs = [] }\nexpected = 0\n";
    let points =
        |text: &str| parse(text).unwrap().cases.iter().map(|case| case.points).collect::<Vec<_>>();
    assert_eq!(points(&format!("{VALID}{more}")), [60.0, 20.0, 20.0]);

    let text = format!("{VALID}{more}[groups.efficiency]\nscore = 60\ntime_ms = 5");
    assert_eq!(points(&text), [30.0, 10.0, 60.0]);
    let last = parse(&text).unwrap().cases.pop().unwrap();
    assert_eq!((last.group, last.limits.time.as_millis()), (Group::Efficiency, 5));
}

#[test]
fn a_long_array_keeps_its_values_and_the_lines_after_it() {
    let long = VALID.replace("[5]", &format!("[{}5]", "1.5,\n".repeat(5000)));
    let problem = parse(&long).unwrap();
    let xs = first_example(&problem).input[1].as_list().unwrap();
    assert_eq!((xs.len(), &xs[5000]), (5001, &Value::Double(5.0)));

    let error = parse(&long.replace("expected = 2", "expected = true")).err().unwrap();
    assert!(error.message().english.starts_with("p.toml:5008:12:"), "{error:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_displayed_value_loads_back((ty, value) in typed_value()) {
        let text = VALID.replace("\"long\"", &format!("\"{ty}\"")).replace("expected = 2", &format!("expected = {value}"));
        let problem = parse(&text).unwrap();
        prop_assert_eq!(&*first_example(&problem).expected, &value);
    }

    #[test]
    fn damage_is_reported_with_a_place(at in 0..VALID.len(), cut in 0..8_usize, insert in r#"[\[\]{}"'=,.\n#가0-9a-c]{0,3}"#) {
        let mut text = VALID.to_owned();
        text.replace_range(at..(at + cut).min(VALID.len()), &insert);
        if let Err(error) = parse(&text) {
            prop_assert!(error.message().english.starts_with("p.toml:"));
        }
    }
}
