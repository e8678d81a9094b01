//! What a sentence says of a parameter, and how that narrows its bounds.

use judge_model::problem::{Bounds, End, Link, Outline, Param, Pool, Range};
use judge_model::value::{Scalar, Type, Value};

/// A number that an argument has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    pub param: usize,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Numbers,
    /// At this level, from the outermost.
    Length(usize),
    Column(usize),
}

#[derive(Clone, Debug)]
pub enum Limit {
    Fixed(i64),
    Linked(Link),
}

#[derive(Clone, Debug)]
pub enum Rule {
    AtLeast(Measure, Limit),
    AtMost(Measure, Limit),
    Alphabet(Vec<char>),
    Pool(Pool),
    Columns(Vec<String>),
    Outline(Outline),
    Distinct,
    Sorted,
}

#[derive(Clone, Debug)]
pub struct Claim {
    pub param: usize,
    pub rule: Rule,
}

/// What was understood of a sentence.
#[derive(Default)]
pub struct Reading {
    pub claims: Vec<Claim>,
    /// Whether the sentence says nothing more.
    pub is_whole: bool,
}

impl Limit {
    pub fn plus(self, more: i64) -> Option<Limit> {
        Some(match self {
            Limit::Fixed(number) => Limit::Fixed(number.checked_add(more)?),
            Limit::Linked(link) => {
                Limit::Linked(Link { offset: link.offset.checked_add(more)?, ..link })
            }
        })
    }
}

impl Quantity {
    pub fn at_least(self, limit: Limit) -> Claim {
        Claim { param: self.param, rule: Rule::AtLeast(self.measure, limit) }
    }

    pub fn at_most(self, limit: Limit) -> Claim {
        Claim { param: self.param, rule: Rule::AtMost(self.measure, limit) }
    }

    pub fn exactly(self, limit: Limit) -> [Claim; 2] {
        [self.at_least(limit.clone()), self.at_most(limit)]
    }

    pub fn is_integer(self, params: &[Param]) -> bool {
        matches!(self.measure, Measure::Length(_)) || params[self.param].ty.scalar != Scalar::Double
    }

    /// As the end of another range, which only a single integer can be.
    pub fn as_limit(self, params: &[Param]) -> Option<Limit> {
        let Param { name, ty, .. } = &params[self.param];
        let length_level = match self.measure {
            Measure::Length(0) => Some(0),
            Measure::Numbers if ty.depth == 0 && self.is_integer(params) => None,
            _ => return None,
        };
        Some(Limit::Linked(Link { param: self.param, name: name.clone(), length_level, offset: 0 }))
    }
}

impl Rule {
    /// `None` where the bounds cannot hold this as well as what they have.
    pub fn narrow(self, bounds: &mut Bounds, ty: Type) -> Option<()> {
        match self {
            Rule::AtLeast(measure, limit) => {
                tighten(&mut range_of(bounds, measure)?.min, limit, i64::max)
            }
            Rule::AtMost(measure, limit) => {
                tighten(&mut range_of(bounds, measure)?.max, limit, i64::min)
            }
            Rule::Alphabet(letters) => bounds.alphabet.replace(letters).is_none().then_some(()),
            Rule::Pool(pool) => bounds.pool.replace(pool).is_none().then_some(()),
            Rule::Columns(names) => bounds.columns.is_empty().then(|| {
                let cell = |name: &String| Param::unbounded(name, Type::scalar(ty.scalar));
                bounds.columns = names.iter().map(cell).collect();
            }),
            Rule::Outline(outline) => {
                bounds.outline =
                    bounds.outline.filter(|it| *it == Outline::Square).or(Some(outline));
                Some(())
            }
            Rule::Distinct => (ty.levels() > 0).then(|| bounds.is_distinct = true),
            Rule::Sorted => (ty.levels() > 0).then(|| bounds.is_sorted = true),
        }
    }
}

fn range_of(bounds: &mut Bounds, measure: Measure) -> Option<&mut Range> {
    match measure {
        Measure::Numbers => Some(&mut bounds.numbers),
        Measure::Column(at) => Some(&mut bounds.columns.get_mut(at)?.bounds.numbers),
        Measure::Length(level) => {
            bounds.lengths.resize(bounds.lengths.len().max(level + 1), Range::default());
            bounds.lengths.get_mut(level)
        }
    }
}

fn tighten(end: &mut End, limit: Limit, tighter: fn(i64, i64) -> i64) -> Option<()> {
    match limit {
        Limit::Fixed(new) => {
            let old = end.fixed.as_ref().and_then(Value::as_integer);
            end.fixed = Some(Value::Int(old.map_or(new, |old| tighter(old, new))));
            Some(())
        }
        Limit::Linked(link) => (*end.link.get_or_insert(link.clone()) == link).then_some(()),
    }
}
