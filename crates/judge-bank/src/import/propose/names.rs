//! What a phrase such as `words[i]의 길이` refers to.

use std::collections::HashMap;

use judge_model::problem::Param;

use super::claim::{Limit, Measure, Quantity};
use super::spelling::{number, pattern};

/// An argument, a part of it, or the length of either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub param: usize,
    /// How many times it is indexed.
    pub level: usize,
    pub is_length: bool,
    pub column: Option<usize>,
}

#[derive(Clone)]
pub struct Names<'a> {
    pub params: &'a [Param],
    /// The parameters, and the names that sentences have brought in; `None` has two meanings.
    known: HashMap<String, Option<Subject>>,
}

impl<'a> Names<'a> {
    pub fn of(params: &'a [Param]) -> Names<'a> {
        let whole = |param| Some(Subject { param, level: 0, is_length: false, column: None });
        let known = params.iter().enumerate().map(|(at, param)| (param.name.clone(), whole(at)));
        Names { params, known: known.collect() }
    }

    pub fn is_new(&self, name: &str) -> bool {
        Param::is_valid_name(name) && !self.known.contains_key(name)
    }

    pub fn define(&mut self, name: &str, subject: Subject) {
        let is_param = self.params.iter().any(|param| param.name == name);
        self.known.insert(name.to_owned(), (!is_param).then_some(subject));
    }

    pub fn subject(&self, text: &str) -> Option<Subject> {
        let text = without_noun(text);
        let parts = pattern!(r#"^"?(\w+)"?(?:배열|문자열)?(.*)$"#).captures(text)?;
        let mut subject = (*self.known.get(&parts[1])?)?;
        let mut rest = parts.get(2)?.as_str();
        while !rest.is_empty() {
            (subject, rest) = self.step(subject, rest)?;
        }
        Some(subject)
    }

    /// `a, b의 길이`, where `a` shares the ending unless it is a number itself.
    pub fn subjects(&self, text: &str) -> Option<Vec<Subject>> {
        let phrases: Vec<_> = pattern!("[,와과]|및").split(text).map(without_noun).collect();
        let ending = pattern!(r"^\w+").replace(phrases.last()?, "");
        let read = |phrase: &&str| {
            let subject = self.subject(phrase)?;
            let shares = Param::is_valid_name(phrase) && self.quantity(subject).is_none();
            if shares { self.subject(&format!("{phrase}{ending}")) } else { Some(subject) }
        };
        phrases.iter().map(read).collect()
    }

    /// A bare array has none: `1 ≤ a ≤ 9` may mean its length or its elements.
    pub fn quantity(&self, subject: Subject) -> Option<Quantity> {
        let Subject { param, level, is_length, column } = subject;
        let ty = self.params[param].ty;
        let measure = match column {
            _ if is_length => Measure::Length(level),
            _ if !ty.scalar.is_number() || level == 0 && ty.depth > 0 => return None,
            Some(at) => Measure::Column(at),
            None => Measure::Numbers,
        };
        Some(Quantity { param, measure })
    }

    /// `100`, `n-1` or `(a의길이)`.
    pub fn limit(&self, text: &str) -> Option<Limit> {
        if let Some(number) = number(text) {
            return Some(Limit::Fixed(number));
        }
        let text = text.replace(['(', ')'], "");
        let parts = pattern!(r"^(.+?)([-+]\d{1,9})?$").captures(&text)?;
        let offset = parts.get(2).map_or(Ok(0), |offset| offset.as_str().parse()).ok()?;
        self.quantity(self.subject(&parts[1])?)?.as_limit(self.params)?.plus(offset)
    }

    pub fn length_of(&self, subject: Subject) -> Option<Subject> {
        let has_one = subject.level < self.params[subject.param].ty.levels();
        (has_one && !subject.is_length && subject.column.is_none())
            .then_some(Subject { is_length: true, ..subject })
    }

    /// Follows the first word of `text`, and returns the rest.
    fn step<'t>(&self, subject: Subject, text: &'t str) -> Option<(Subject, &'t str)> {
        // 행의 길이 and 열의 길이 are absent: statements use each for both sides of a grid.
        let word = pattern!(
            r"^(?:\[([a-z])\]|의?(?:각|모든)?(원소의?개수|원소들?|길이|크기|값|범위)|의(각행|모든수|행의개수|열의개수|세로길이|가로길이))"
        )
        .captures(text)?;
        let ty = self.params[subject.param].ty;
        let inner =
            || self.length_of(subject).map(|_| Subject { level: subject.level + 1, ..subject });
        let is_grid = subject.level == 0 && ty.levels() > 1;
        let is_number = ty.scalar.is_number() && subject.level == ty.depth;
        let next = match word.iter().skip(1).flatten().next()?.as_str() {
            "값" | "범위" => subject,
            "크기" if is_number => subject,
            "길이" | "크기" | "원소의개수" | "원소개수" => self.length_of(subject)?,
            "행의개수" | "세로길이" if is_grid => self.length_of(subject)?,
            "열의개수" | "가로길이" if is_grid => self.length_of(inner()?)?,
            "각행" if is_grid => inner()?,
            "원소" | "원소들" | "모든수" => inner()?,
            // With a known name for its index, it is one element and not each.
            index if self.is_new(index) => inner()?,
            _ => return None,
        };
        Some((next, &text[word[0].len()..]))
    }
}

/// `배열 a` is `a`.
fn without_noun(phrase: &str) -> &str {
    ["배열", "문자열", "정수", "모든"]
        .iter()
        .find_map(|noun| phrase.strip_prefix(noun))
        .unwrap_or(phrase)
}
