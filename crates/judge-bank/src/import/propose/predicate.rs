//! What one clause says of its subject. It is read to its last word, or not at all.

use judge_model::problem::{Outline, Pool};
use judge_model::value::Scalar;

use super::choices;
use super::claim::{Claim, Limit, Quantity, Rule};
use super::names::{Names, Subject};
use super::spelling::pattern;

pub fn read(subject: Subject, text: &str, names: &Names) -> Option<Vec<Claim>> {
    let text = pattern!("^(?:모두|전부|항상|각각)").replace(text, "");
    let of_subject = |rule| vec![Claim { param: subject.param, rule }];
    (arrangement(subject, &text, names).map(of_subject))
        .or_else(|| choices::one_of(subject, &text, names).map(of_subject))
        .or_else(|| equality(subject, &text, names))
        .or_else(|| description(subject, &text, names))
}

fn arrangement(subject: Subject, text: &str, names: &Names) -> Option<Rule> {
    let ty = names.params[subject.param].ty;
    if subject.is_length {
        let is_even = subject.level == 1 && matches!(text, "같" | "동일");
        return is_even.then_some(Rule::Outline(Outline::Rectangular));
    }
    let distinct = pattern!(
        "^(?:중복되지않|(?:중복된|중복되는)(?:원소|값|수|숫자|문자열)[이가을를은는](?:없|갖지않|가지지않|들어가?(?:있)?지않)|중복이없|서로다릅니)$"
    );
    let source = pattern!(r"^(\w+)의원소들?(?:로만이루어져있|중하나)$").captures(text);
    match text {
        _ if ty.depth == 0 || subject.level > 1 => None,
        // Of a grid's elements, it may mean the rows or the cells.
        _ if distinct.is_match(text) && (ty.depth == 1 || subject.level == 0) => {
            Some(Rule::Distinct)
        }
        "오름차순으로정렬되어있" | "비내림차순으로정렬되어있" if ty.depth == 1 => {
            Some(Rule::Sorted)
        }
        "직사각형모양" if subject.level == 0 && ty.levels() > 1 => {
            Some(Rule::Outline(Outline::Rectangular))
        }
        _ => {
            let other = names.subject(&source?[1])?.param;
            (ty.depth == 1 && names.params[other].ty == ty)
                .then_some(Rule::Pool(Pool::DrawnFrom(other)))
        }
    }
}

/// `3`, or `b의 길이와 같습니다`, said of a length.
fn equality(subject: Subject, text: &str, names: &Names) -> Option<Vec<Claim>> {
    let limit = names.limit(&pattern!("[와과]같$").replace(text, ""))?;
    Some(names.quantity(subject).filter(|_| subject.is_length)?.exactly(limit).into())
}

/// A run such as `소문자로 이루어진 / 길이가 / 1 이상 / 9 이하인 / 문자열`.
fn description(subject: Subject, mut text: &str, names: &Names) -> Option<Vec<Claim>> {
    let ty = names.params[subject.param].ty;
    // In `a는 1 이상 9 이하의 정수로 이루어진 배열`, the noun shows that elements are meant.
    let is_of_elements =
        !subject.is_length && pattern!("(?:이상|이하|미만)[인의](?:자연수|정수)").is_match(text);
    let numbers = names.quantity(Subject { level: ty.depth, ..subject });
    let mut measured = if is_of_elements { numbers } else { names.quantity(subject) };
    let mut claims: Vec<Claim> = Vec::new();
    let mut is_after_length = false;
    while !text.is_empty() {
        let noun = pattern!(
            r"^(?:(자연수|양의정수)|정수|문자열|(?:\d차원)?(?:정수|문자열)?배열)(?:로만?이루어(?:진|져있)|[을를]담은)?"
        );
        text = if let Some(word) = pattern!("^길이[가는]?").find(text) {
            measured = names.quantity(names.length_of(subject)?);
            is_after_length = true;
            &text[word.end()..]
        } else if let Some((claim, rest)) = measured.and_then(|it| comparison(it, text, names)) {
            claims.push(claim);
            rest
        } else if let Some((rule, rest)) = choices::made_of(subject, text, names) {
            claims.push(Claim { param: subject.param, rule });
            rest
        } else if let Some(limit) =
            pattern!(r"^(\d+)(?:인|$)").captures(text).filter(|_| is_after_length)
        {
            claims.extend(measured?.exactly(names.limit(&limit[1])?));
            &text[limit[0].len()..]
        } else {
            let noun = noun.captures(text)?;
            if noun.get(1).is_some() {
                let natural = if subject.is_length { measured? } else { numbers? };
                let is_floor = |claim: &Claim| matches!(claim.rule, Rule::AtLeast(measure, _) if measure == natural.measure);
                // `0 이상인 자연수` means what its number says.
                if !claims.iter().any(is_floor) {
                    claims.push(natural.at_least(Limit::Fixed(1)));
                }
            }
            // What follows a noun is about something else, and no bound says "a whole double".
            measured = None;
            (ty.scalar != Scalar::Double).then_some(&text[noun[0].len()..])?
        };
    }
    Some(claims)
}

/// `10 이하인`, and the text after it.
fn comparison<'t>(quantity: Quantity, text: &'t str, names: &Names) -> Option<(Claim, &'t str)> {
    let parts =
        pattern!("^(.+?)(?:개|명|자|원|cm|kg)?(이상|이하|초과|미만)[인의,]?").captures(text)?;
    let (limit, is_integer) = (names.limit(&parts[1])?, quantity.is_integer(names.params));
    let claim = match &parts[2] {
        "이상" => quantity.at_least(limit),
        "이하" => quantity.at_most(limit),
        "초과" if is_integer => quantity.at_least(limit.plus(1)?),
        "미만" if is_integer => quantity.at_most(limit.plus(-1)?),
        _ => return None,
    };
    Some((claim, &text[parts[0].len()..]))
}
