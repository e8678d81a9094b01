//! Sentences in words: a subject, and clauses about it.

use super::claim::{Claim, Reading, Rule};
use super::names::{Names, Subject};
use super::predicate;
use super::spelling::{is_conditional, pattern};

pub fn read(sentence: &str, names: &mut Names) -> Reading {
    let sentence = pattern!("(?:입니다|습니다|합니다|이다|다)$").replace(sentence, "");
    let mut reading = Reading { claims: Vec::new(), is_whole: true };
    let mut subjects = Vec::new();
    for clause in pattern!("(?:이며|으며|며|이고),?").split(&sentence) {
        let mut rest = clause;
        if let Some(own) = own_subjects(clause, names) {
            (subjects, rest) = own;
        }
        if let Some(columns) = columns(&subjects, rest, names) {
            reading.claims.extend(columns.claims);
            reading.is_whole &= columns.is_whole;
            subjects.clear();
            continue;
        }
        let claims = subjects.iter().map(|subject| predicate::read(*subject, rest, names));
        match claims.collect::<Option<Vec<_>>>().filter(|_| !subjects.is_empty()) {
            // `a와 b는 서로 다릅니다` is about the pair, not about each.
            Some(claims) if subjects.len() == 1 || !rest.contains("서로") => {
                reading.claims.extend(claims.into_iter().flatten());
            }
            _ if is_conditional(clause) => return Reading { is_whole: false, ..reading },
            _ => {
                reading.is_whole = false;
                // Any other clause may have turned to another subject.
                if !pattern!("(?:나타내|의미하|배열|문자열)$").is_match(rest) {
                    subjects.clear();
                }
            }
        }
    }
    reading
}

/// The subjects that a clause opens with, and what follows their particle.
fn own_subjects<'t>(clause: &'t str, names: &Names) -> Option<(Vec<Subject>, &'t str)> {
    pattern!("은|는|:").find_iter(clause).find_map(|particle| {
        let phrase = clause[..particle.start()].trim_end_matches('에');
        let subjects = names.subjects(phrase).or_else(|| described(phrase, names))?;
        Some((subjects, &clause[particle.end()..]))
    })
}

/// `상자의 개수 n`: words, and then the name of a number.
fn described(phrase: &str, names: &Names) -> Option<Vec<Subject>> {
    let parts = pattern!(r"^([가-힣]+)(\w+)$").captures(phrase)?;
    let subject = names.subject(&parts[2]).filter(|subject| names.quantity(*subject).is_some())?;
    (!is_conditional(&parts[1])).then(|| vec![subject])
}

/// `[x, y] 형태`, said of an array's rows. Later sentences may bound `x` and `y`.
fn columns(subjects: &[Subject], predicate: &str, names: &mut Names) -> Option<Reading> {
    let &[row @ Subject { param, level: 1, is_length: false, column: None }] = subjects else {
        return None;
    };
    let parts = pattern!(r"^\[([A-Za-z]\w*(?:,[A-Za-z]\w*)+)\](.*)$").captures(predicate)?;
    let ty = names.params[param].ty;
    if ty.depth != 2 || !ty.scalar.is_number() {
        return None;
    }
    let cells: Vec<_> = parts[1].split(',').map(str::to_owned).collect();
    for (at, name) in cells.iter().enumerate() {
        names.define(name, Subject { level: 2, column: Some(at), ..row });
    }
    let is_whole = pattern!("^(?:의?(?:형태|형식|꼴)(?:으?로이루어져있)?)?$").is_match(&parts[2]);
    Some(Reading { claims: vec![Claim { param, rule: Rule::Columns(cells) }], is_whole })
}
