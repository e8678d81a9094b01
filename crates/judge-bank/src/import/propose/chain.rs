//! Sentences such as `1 ≤ k < a의 길이 = n ≤ 100`.

use judge_model::problem::Outline;

use super::claim::{Claim, Limit, Measure, Quantity, Reading, Rule};
use super::names::Names;
use super::spelling::{number, pattern};

enum Term {
    Number(i64),
    Quantities(Vec<Quantity>),
    /// Another argument plus an offset.
    Limit(Limit),
    /// Arithmetic or a name that bounds cannot state. The terms around it still compare.
    Opaque,
}

/// Terms that are equal.
struct Rung {
    terms: Vec<Term>,
    /// How many `<` come before it.
    height: i64,
}

pub fn read(sentence: &str, names: &mut Names) -> Option<Reading> {
    let sentence = sentence.trim_end_matches("입니다");
    let sentence = pattern!(r"\(=(\w+)\)").replace_all(sentence, "=$1");
    let mut rungs = Vec::new();
    let mut height = 0;
    for text in sentence.split_inclusive(['≤', '<']) {
        rungs.push(Rung { terms: terms(text.trim_end_matches(['≤', '<']), names)?, height });
        height += i64::from(text.ends_with('<'));
    }
    let is_whole = !rungs.iter().any(Rung::is_opaque);
    let mut reading = Reading { claims: Vec::new(), is_whole };
    for at in 0..rungs.len() {
        let free = equate(&rungs[at], names, &mut reading);
        for quantity in free {
            if height > 0 && !quantity.is_integer(names.params) {
                return None;
            }
            bound(quantity, &rungs, at, names, &mut reading);
        }
    }
    (!reading.claims.is_empty()).then_some(reading)
}

fn terms(rung: &str, names: &mut Names) -> Option<Vec<Term>> {
    let texts: Vec<_> = rung.split('=').collect();
    let length = texts.iter().find_map(|text| names.subject(text).filter(|it| it.is_length));
    let mut terms = Vec::new();
    for text in texts {
        match length {
            Some(length) if names.is_new(text) => names.define(text, length),
            _ => terms.push(term(text, names)?),
        }
    }
    Some(terms)
}

fn term(text: &str, names: &Names) -> Option<Term> {
    if let Some(subjects) = names.subjects(text) {
        let quantities = subjects.into_iter().map(|subject| names.quantity(subject));
        return quantities.collect::<Option<_>>().map(Term::Quantities);
    }
    let is_arithmetic = pattern!(r"^(?:[\w·*×/^()+-]|의길이)+$").is_match(text);
    (number(text).map(Term::Number))
        .or_else(|| names.limit(text).map(Term::Limit))
        .or(is_arithmetic.then_some(Term::Opaque))
}

impl Rung {
    fn is_opaque(&self) -> bool {
        self.terms.iter().any(|term| matches!(term, Term::Opaque))
    }

    fn quantities(&self) -> impl Iterator<Item = Quantity> {
        self.terms.iter().flat_map(|term| match term {
            Term::Quantities(quantities) => quantities.clone(),
            _ => Vec::new(),
        })
    }

    fn number(&self) -> Option<Limit> {
        self.terms.iter().find_map(|term| match term {
            Term::Number(number) => Some(Limit::Fixed(*number)),
            _ => None,
        })
    }

    fn limit(&self) -> Option<Limit> {
        self.terms.iter().find_map(|term| match term {
            Term::Limit(limit) => Some(limit.clone()),
            _ => None,
        })
    }

    /// The quantity that the others follow: a number rather than a length.
    fn leader(&self, names: &Names) -> Option<(Quantity, Limit)> {
        let is_list = |term: &Term| matches!(term, Term::Quantities(list) if list.len() > 1);
        let limits = self.quantities().filter_map(|it| Some((it, it.as_limit(names.params)?)));
        let leader = limits.min_by_key(|(quantity, _)| quantity.measure != Measure::Numbers);
        leader.filter(|_| !self.terms.iter().any(is_list))
    }
}

/// Ties a rung's quantities together, and returns those that are left to bound.
fn equate(rung: &Rung, names: &Names, reading: &mut Reading) -> Vec<Quantity> {
    if let Some(limit) = rung.number().or(rung.limit()) {
        reading.claims.extend(rung.quantities().flat_map(|it| it.exactly(limit.clone())));
        return rung.quantities().filter(|_| rung.number().is_none()).collect();
    }
    let Some((leader, limit)) = rung.leader(names) else {
        reading.is_whole &= rung.terms.len() == 1;
        return rung.quantities().collect();
    };
    for other in rung.quantities().filter(|other| *other != leader) {
        match other.measure {
            _ if other.param != leader.param => reading.claims.extend(other.exactly(limit.clone())),
            Measure::Length(1) => {
                let rule = Rule::Outline(Outline::Square);
                reading.claims.push(Claim { param: other.param, rule });
            }
            _ => reading.is_whole = false,
        }
    }
    vec![leader]
}

/// By the nearest number on each side, and by the rungs beside it.
fn bound(quantity: Quantity, rungs: &[Rung], at: usize, names: &Names, reading: &mut Reading) {
    let shifted = |limit: Option<Limit>, rung: &Rung| limit?.plus(rungs[at].height - rung.height);
    let (below, above) = (&rungs[..at], &rungs[at + 1..]);
    // `0 ≤ x < a의 길이` is about `x`, so it bounds nothing where `x` is unknown.
    let least = below
        .iter()
        .rev()
        .take_while(|rung| !rung.is_opaque())
        .find_map(|rung| shifted(rung.number(), rung));
    let most = above.iter().find_map(|rung| shifted(rung.number(), rung));
    let floor = below.last().and_then(|rung| shifted(rung.limit(), rung));
    reading.claims.extend(least.into_iter().chain(floor).map(|limit| quantity.at_least(limit)));
    reading.claims.extend(most.map(|limit| quantity.at_most(limit)));

    let Some(next) = above.first().filter(|next| next.number().is_none()) else { return };
    let leader = next.leader(names).filter(|(leader, _)| leader.param != quantity.param);
    match shifted(next.limit().or(leader.map(|(_, limit)| limit)), next) {
        Some(ceiling) => reading.claims.push(quantity.at_most(ceiling)),
        None => reading.is_whole = false,
    }
}
