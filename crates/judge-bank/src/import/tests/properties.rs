//! What holds for every table.

use judge_model::Worded;
use judge_model::value::strategies::{seeded, typed_value};
use judge_model::value::{Type, Value};
use proptest::prelude::*;

use super::{imported, options};
use crate::import::import;

/// One example in each syntax.
fn spellings(argument: &Value, result: &Value) -> [String; 4] {
    // Left as they are, these would be markup, or would be read as their plain forms.
    let escape = |value: &Value| {
        let is_special = |character| {
            matches!(
                character,
                '&' | '<' | '|' | '\u{a0}' | '\u{1161}'..='\u{1175}' | '\u{2005}' | '\u{202f}'
            )
        };
        let spell = |character| match character {
            special if is_special(special) => format!("\\u{:04x}", u32::from(special)),
            plain => plain.to_string(),
        };
        value.to_string().chars().map(spell).collect::<String>()
    };
    let (argument, result) = (escape(argument), escape(result));
    [
        format!("a\tresult\n{argument}\t{result}"),
        format!("a\t{argument}\nresult\t{result}"),
        format!("| a | result |\n|---|---|\n| `` {argument} `` | `` {result} `` |"),
        format!("<table><tr><th>a<th>result<tr><td>{argument}<td>{result}</table>"),
    ]
}

fn from_toml(value: &toml::Value) -> Value {
    match value {
        toml::Value::Integer(int) => Value::Int(*int),
        toml::Value::Float(double) => Value::Double(*double),
        toml::Value::Boolean(bool) => Value::Bool(*bool),
        toml::Value::String(string) => Value::String(string.clone()),
        toml::Value::Array(items) => Value::List(items.iter().map(from_toml).collect()),
        other => Value::Other(other.to_string()),
    }
}

fn is_only_lists(value: &Value) -> bool {
    !value.any(&|item| item.as_list().is_none())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_values_survive_any_syntax((ty, argument) in typed_value(), (_, result) in typed_value()) {
        prop_assume!(!is_only_lists(&result));
        for text in spellings(&argument, &result) {
            let file: toml::Table = imported(&text, &[&format!("a={ty}")]).toml.parse().unwrap();
            prop_assert_eq!(&from_toml(&file["cases"][0]["input"]["a"]), &argument);
            prop_assert_eq!(&from_toml(&file["cases"][0]["expected"]), &result);
        }
    }

    #[test]
    fn any_text_gives_a_well_typed_file_or_a_one_line_message(
        header in "(n\tresult\n|\\|n\\|result\\|\n|<table><tr><td>n<td>result<tr><td>|입출력 예\n|)",
        body in "(1\t|[\t\n|\\[\\],\"'“\\\\`<&# 01.가-]|<td>|<tr>|</table>|no|result|True){0,12}",
    ) {
        match import(&(header + &body), &options(&[])) {
            Ok(imported) => {
                let file: toml::Table = imported.toml.parse().unwrap();
                let returns: Type = file["signature"]["returns"].as_str().unwrap().parse().unwrap();
                for case in file["cases"].as_array().unwrap() {
                    prop_assert!(returns.admit(from_toml(&case["expected"])).is_ok());
                }
            }
            Err(error) => prop_assert!(!error.message().english.contains(char::is_control)),
        }
    }
}
