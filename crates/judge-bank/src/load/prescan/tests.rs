use std::path::Path;

use judge_model::problem::{CaseData, Origin};
use judge_model::value::Value;
use judge_model::value::strategies::seeded;
use proptest::prelude::*;
use toml::de::DeTable;

use super::prescan;
use crate::load::from_text;

const SIGNATURE: &str =
    "signature = { params = [{ name = 'a', type = 'int[]' }], returns = 'TYPE' }\n";

/// Each case's answer, or the line, column and cause of the fault.
fn answers(returns: &str, cases: &str) -> Result<Vec<Value>, (usize, usize, String)> {
    let text = format!("title = 't'\n{}{cases}", SIGNATURE.replace("TYPE", returns));
    match from_text(&text, Path::new("p"), "p".to_owned(), Origin::BuiltIn) {
        Ok(problem) => Ok((problem.cases.iter())
            .map(|case| match &case.data {
                CaseData::Written(example) => Value::clone(&example.expected),
                CaseData::Generated(_) => panic!("the case is generated"),
            })
            .collect()),
        Err(crate::Error::Malformed(fault)) => Err((fault.line, fault.column, fault.cause.english)),
        Err(other) => panic!("{other:?}"),
    }
}

const LAYOUTS: [&str; 4] = [
    "[[cases]]\ninput = { a = [1, 2] }\nexpected = [[1], []]\n\n# [[cases]]\n[[cases]]\ninput.a = []\nexpected = [[2]]\n",
    "[[ 'cases' ]]\nexpected = [[1], []]\n[limits]\n[cases.input]\na = [1]\n[[\"c\\u0061ses\"]]\ninput.a = [ ]\nexpected = [[2]]",
    "cases = [\n  { input = { a = [1] }, expected = [[1], []] }, # }\n  { input.a = [], expected = [[2]] },\n]\n[limits]\n",
    "cases=[{input={a=[-1,]},expected=[[+1,],[ ],]},{input.a=[1_2],expected=[ # ]\n[2]]}]",
];

#[test]
fn every_layout_gives_the_same_cases() {
    for layout in LAYOUTS {
        let found = answers("int[][]", layout).unwrap();
        assert_eq!(Value::List(found).to_string(), "[[[1], []], [[2]]]", "{layout}");
    }
}

#[test]
fn only_bare_booleans_are_lowered() {
    let case =
        |expected| format!("[[cases]]\ninput.a = []\nsample =\u{a0}True\nexpected = {expected}");
    assert_eq!(
        answers("bool[]", &case("[True,\u{a0}FALSE]")).unwrap()[0].to_string(),
        "[true, false]"
    );
    assert_eq!(answers("string", &case("'''True''''")), Ok(vec![Value::String("True'".into())]));
}

#[test]
fn a_fault_is_found_however_much_surrounds_it() {
    let many = "1,\n".repeat(20_000);
    for (flaw, column, cause) in [
        ("x", 1, "quoted"),
        (",", 1, "comma"),
        ("'a' 1", 5, "comma"),
        ("9223372036854775808", 1, "64 bits"),
    ] {
        let case = format!("[[cases]]\ninput.a = [\n{many}{flaw},\n{many}]\nexpected = 1");
        let fault = answers("int", &case).unwrap_err();
        assert!((fault.0, fault.1) == (20_005, column) && fault.2.contains(cause), "{fault:?}");
    }
}

#[test]
fn an_endless_table_is_refused_by_the_limit() {
    let keys: String = (0..5000).map(|index| format!("input.a{index} = 1\n")).collect();
    let fault = answers("int", &format!("[[cases]]\n{keys}")).unwrap_err();
    assert!(fault.2.contains("at most 10000 words"), "{fault:?}");
    let comments = "# note\n\n".repeat(20_000);
    assert!(answers("int", &format!("[[cases]]\n{comments}input.a = []\nexpected = 1")).is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn an_array_means_the_same_at_any_length(
        (ty, element) in prop_oneof![
            (Just("double[]"), r"[-+]?(0|07|1_0|0xF|5|nan|NaN|True|null)(\.|\.5|e3|e999)?"),
            (Just("string[]"), r#"("|'|""")(a|가|#|\]|\n|\t|\\[/ne"x]|\\ud83d|\\ude00){0,3}("|'|""")"#),
        ],
        tail in "(,| |\u{a0}|# c\n){0,2}",
    ) {
        let load = |padding: usize| {
            let padding = " ".repeat(padding);
            answers(ty, &format!("[[cases]]\ninput.a = []\nexpected = [{padding}\n{element}{tail}]"))
        };
        prop_assert_eq!(load(0), load(5000));
    }

    #[test]
    fn damage_is_found_no_later_than_the_parser_finds_it_in_the_whole(
        layout in prop::sample::select(&LAYOUTS[..]),
        at: prop::sample::Index,
        cut in 0..3_usize,
        insert in r#"[\[\]{}"'=,\n# z]?"#,
    ) {
        let mut text = layout.to_owned();
        let at = at.index(text.len());
        text.replace_range(at..(at + cut).min(text.len()), &insert);
        let found = prescan(&text).map_or_else(Some, |(document, _)| document.syntax_fault());
        let whole = DeTable::parse(&text).err().map(|error| error.span().unwrap().start);
        let found = found.map(|fault| fault.span.start);
        prop_assert!(found.is_some() == whole.is_some() && found <= whole, "{text}: {found:?}");
    }
}
