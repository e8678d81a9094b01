//! Proposes bounds from a statement's constraints.
//!
//! A sentence (`spelling`) -> claims (`chain` for inequalities, `clauses` for words) -> bounds that
//! the examples keep -> TOML (`write`). Silence is better than a wrong bound, so a sentence is
//! matched whole, and never searched for a part that looks familiar.

mod chain;
mod choices;
mod claim;
mod clauses;
mod names;
mod predicate;
mod spelling;
#[cfg(test)]
mod tests;
mod write;

use judge_model::problem::{Param, Range, Signature};
use judge_model::value::{Scalar, Type, Value};

use super::prose::Sentence;
use claim::{Claim, Measure, Reading, Rule};
use names::Names;

/// Real constraints are far shorter, and the time that reading takes grows faster than these.
const MOST_SENTENCES: usize = 200;
const LONGEST_SENTENCE: usize = 600;

pub struct Proposal {
    pub signature: Signature,
    pub sentences: Vec<Outcome>,
}

/// What became of a sentence.
pub struct Outcome {
    pub text: String,
    claims: Vec<Claim>,
    pub gap: Option<Gap>,
}

/// Why the bounds do not say all that a sentence does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    NotUnderstood,
    Contradicted,
    /// The examples made this parameter an `int`, which the bound does not fit.
    NeedsLong(usize),
}

/// `signature` has no bounds, and `examples` are lists of its arguments.
pub fn propose(
    sentences: Vec<Sentence>,
    signature: &Signature,
    examples: &[Vec<Value>],
) -> Proposal {
    let mut names = Names::of(&signature.params);
    let mut proposal = Proposal { signature: signature.clone(), sentences: Vec::new() };
    // The indent of a list item whose own items may hold for some inputs only.
    let mut condition = None;
    for (at, Sentence { text, indent }) in sentences.into_iter().enumerate() {
        condition = condition.filter(|above| indent > *above);
        let mut learnt = names.clone();
        let is_read = condition.is_none() && at < MOST_SENTENCES && text.len() <= LONGEST_SENTENCE;
        let Reading { mut claims, is_whole } =
            if is_read { read(&text, &mut learnt) } else { Reading::default() };
        let mut gap = (!is_whole).then_some(Gap::NotUnderstood);
        match narrowed(&proposal.signature, &claims, examples) {
            Ok(signature) => (proposal.signature, names) = (signature, learnt),
            Err(cause) => (claims, gap) = (Vec::new(), Some(cause)),
        }
        if gap.is_some() && spelling::is_conditional(&text) {
            condition = condition.or(Some(indent));
        }
        proposal.sentences.push(Outcome { text, claims, gap });
    }
    proposal.close_lengths(examples);
    proposal
}

fn read(sentence: &str, names: &mut Names) -> Reading {
    let sentence = spelling::squeeze(sentence);
    match sentence.contains(['≤', '<', '=']) {
        true => chain::read(&sentence, names).unwrap_or_default(),
        false => clauses::read(&sentence, names),
    }
}

fn narrowed(
    signature: &Signature,
    claims: &[Claim],
    examples: &[Vec<Value>],
) -> Result<Signature, Gap> {
    let mut signature = signature.clone();
    for Claim { param, rule } in claims {
        let Param { ty, bounds, .. } = &mut signature.params[*param];
        rule.clone().narrow(bounds, *ty).ok_or(Gap::NotUnderstood)?;
    }
    signature.order().map_err(|_| Gap::NotUnderstood)?;
    if !claims.is_empty() && examples.iter().any(|input| signature.check_bounds(input).is_err()) {
        return Err(Gap::Contradicted);
    }
    for (at, Param { ty, bounds, .. }) in signature.params.iter().enumerate() {
        let cells = bounds.columns.iter().map(|column| &column.bounds.numbers);
        let ranges =
            || cells.clone().chain([&bounds.numbers]).filter(|it| **it != Range::default());
        let fit = |ty| ranges().all(|range| range.clone().of_numbers(ty).is_ok());
        if !fit(*ty) && fit(Type::scalar(Scalar::Long)) {
            return Err(Gap::NeedsLong(at));
        } else if !fit(*ty) || bounds.lengths.iter().any(|it| it.clone().of_length().is_err()) {
            return Err(Gap::NotUnderstood);
        }
    }
    Ok(signature)
}

impl Proposal {
    pub fn is_bounded(&self, param: usize) -> bool {
        self.sources(param).next().is_some()
    }

    /// The sentences that bound a parameter.
    fn sources(&self, param: usize) -> impl Iterator<Item = &Outcome> {
        self.sentences.iter().filter(move |it| it.claims.iter().any(|claim| claim.param == param))
    }

    /// `len` takes both ends, of every level down to the last that it bounds.
    fn close_lengths(&mut self, examples: &[Vec<Value>]) {
        for (at, Param { bounds, .. }) in self.signature.params.iter_mut().enumerate() {
            let levels = bounds.lengths.iter().take_while(|range| !range.max.is_open()).count();
            bounds.lengths.truncate(levels);
            for level in 0..levels {
                if bounds.lengths[level].min.is_open() {
                    // Statements that allow an empty one say so, or show it.
                    bounds.lengths[level].min.fixed = Some(Value::Int(1));
                    if examples.iter().any(|input| bounds.check(&input[at], input).is_err()) {
                        bounds.lengths[level].min.fixed = Some(Value::Int(0));
                    }
                }
            }
            let is_lost = |claim: &Claim| match claim.rule {
                Rule::AtLeast(Measure::Length(level), _)
                | Rule::AtMost(Measure::Length(level), _) => claim.param == at && level >= levels,
                _ => false,
            };
            for sentence in self.sentences.iter_mut().filter(|it| it.claims.iter().any(is_lost)) {
                sentence.claims.retain(|claim| !is_lost(claim));
                sentence.gap = Some(Gap::NotUnderstood);
            }
        }
    }
}
