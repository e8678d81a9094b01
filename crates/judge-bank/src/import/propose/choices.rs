//! Lists of what an argument may hold: `소문자와 숫자`, `"L" 또는 "R"`, `1, 2, 3`.

use judge_model::problem::Pool;
use judge_model::value::{Scalar, Value};

use super::claim::Rule;
use super::names::{Names, Subject};
use super::spelling::pattern;

enum Choice {
    Letters(Vec<char>),
    Value(Value),
}

/// `… 중 하나입니다`
pub fn one_of(subject: Subject, text: &str, names: &Names) -> Option<Rule> {
    let ending = pattern!("(?:둘?중하나(?:의값)?|의값만가집니|의값)$");
    let choices = list(&ending.replace(text, ""))?;
    let ty = names.params[subject.param].ty;
    match subject.level {
        _ if subject.is_length || subject.column.is_some() || choices.len() < 2 => None,
        level if level > ty.depth => alphabet(choices),
        level if level == ty.depth || level > 0 && ty.scalar.is_number() => {
            pool(choices, ty.scalar)
        }
        _ => None,
    }
}

/// `…로만 이루어진`, and the text after it.
pub fn made_of<'t>(subject: Subject, text: &'t str, names: &Names) -> Option<(Rule, &'t str)> {
    let verb = pattern!("으?로만?(?:이루어(?:진|져있|집니)|구성(?:된|되어있|됩니))").find(text)?;
    let (choices, ty) = (list(&text[..verb.start()])?, names.params[subject.param].ty);
    let is_word =
        |it: &Choice| matches!(it, Choice::Value(Value::String(word)) if word.chars().count() > 1);
    let rule = match ty.scalar {
        _ if subject.is_length || subject.column.is_some() => None,
        Scalar::String if !choices.iter().any(is_word) => alphabet(choices),
        // One string that is made of words is none of them, and one number is made of digits.
        _ if ty.depth == 0 || subject.level == ty.depth && ty.scalar.is_number() => None,
        scalar => pool(choices, scalar),
    };
    Some((rule?, &text[verb.end()..]))
}

fn list(mut text: &str) -> Option<Vec<Choice>> {
    let item = pattern!(
        r#"^(?:(?:문자)?"([^"]+)"|(-?\d+)|(?:영문자?|영어|영)?(?:알파벳)?(대소문자|소문자|대문자)(?:알파벳)?|(?:영문|영어)?(알파벳|숫자|공백)(?:문자)?)(,?(?:또는|혹은|그리고|와|과|및)|,|$)"#
    );
    let mut choices = Vec::new();
    while !text.is_empty() {
        let parts = item.captures(text)?;
        let (lower, upper) = ('a'..='z', 'A'..='Z');
        choices.push(match (parts.get(1), parts.get(2), parts.get(3).or(parts.get(4))) {
            (Some(word), ..) => Choice::Value(Value::String(word.as_str().to_owned())),
            (_, Some(number), _) => Choice::Value(Value::Int(number.as_str().parse().ok()?)),
            (.., class) => Choice::Letters(match class?.as_str() {
                "소문자" => lower.collect(),
                "대문자" => upper.collect(),
                "숫자" => ('0'..='9').collect(),
                "공백" => vec![' '],
                _ => lower.chain(upper).collect(),
            }),
        });
        text = &text[parts[0].len()..];
    }
    (!choices.is_empty()).then_some(choices)
}

fn alphabet(choices: Vec<Choice>) -> Option<Rule> {
    let mut letters = Vec::new();
    for choice in choices {
        match choice {
            Choice::Letters(class) => letters.extend(class),
            Choice::Value(Value::String(letter)) => letters.push(letter.parse().ok()?),
            Choice::Value(digit) => letters.push(digit.to_string().parse().ok()?),
        }
    }
    Some(Rule::Alphabet(letters))
}

fn pool(choices: Vec<Choice>, scalar: Scalar) -> Option<Rule> {
    let value = |choice| match (choice, scalar) {
        (Choice::Value(word @ Value::String(_)), Scalar::String) => Some(word),
        (Choice::Value(Value::Int(number)), Scalar::Int | Scalar::Long) => {
            i32::try_from(number).ok().map(|_| Value::Int(number))
        }
        _ => None,
    };
    Some(Rule::Pool(Pool::OneOf(choices.into_iter().map(value).collect::<Option<_>>()?)))
}
