//! The `[[cases]]`, and how the 100 points are shared among them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use judge_model::message;
use judge_model::problem::{
    Case, CaseData, Example, Group, Limits, MAX_CASES, Programs, Signature,
};
use judge_model::value::Value;
use toml::Spanned;

use super::diagnostic::Fault;
use super::prescan::Arrays;
use super::{recipes, schema};
use crate::lines::Lines;

const MAX_WEIGHT: f64 = 1e9;

pub fn too_many(span: Range<usize>) -> Fault {
    Fault::new(
        span,
        message!(
            "케이스는 한 문제에 {MAX_CASES}개까지만 둘 수 있습니다",
            "a problem may have at most {MAX_CASES} cases"
        ),
    )
}

pub struct Loader<'a> {
    pub signature: &'a Signature,
    pub limits: Limits,
    pub programs: &'a Programs,
    pub groups: &'a BTreeMap<Group, schema::GroupRules>,
    pub arrays: Arrays,
    pub lines: Lines<'a>,
}

impl Loader<'_> {
    pub fn load(
        mut self,
        given: impl Iterator<Item = Result<Spanned<schema::Case>, Fault>>,
    ) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        for table in given {
            let table = table?;
            let span = table.span();
            cases.extend(self.cases(table)?);
            if cases.len() > MAX_CASES {
                return Err(too_many(span));
            }
        }
        cases.sort_by_key(|case| case.group);

        let weights = Group::ALL.map(|group| {
            cases.iter().filter(|case| case.group == group).map(|case| case.points).sum()
        });
        let scores = self.group_scores(weights)?;
        for case in &mut cases {
            case.points *= scores[case.group as usize] / weights[case.group as usize];
        }
        Ok(cases)
    }

    /// What one table stands for. Their `points` are their bare weights.
    fn cases(&mut self, given: Spanned<schema::Case>) -> Result<Vec<Case>, Fault> {
        let (span, given) = (given.span(), given.into_inner());
        let line = self.lines.at(span.start);
        let recipes = recipes::load(&given, self.signature, self.programs)
            .map_err(|cause| Fault::new(span.clone(), cause))?;
        let data = match (recipes, given.expected) {
            (Some(recipes), _) => recipes.into_iter().map(CaseData::Generated).collect(),
            (None, None) => {
                return Err(Fault::new(
                    span,
                    message!("케이스에 `expected`가 없습니다", "the case has no `expected`"),
                ));
            }
            (None, Some(expected)) => vec![CaseData::Written(Arc::new(Example {
                input: self.input(given.input.unwrap_or_default(), span)?,
                expected: Arc::new(self.expected(expected)?),
            }))],
        };
        let points = match given.weight {
            None => 1.0,
            Some(weight) if *weight.get_ref() > 0.0 && *weight.get_ref() <= MAX_WEIGHT => {
                weight.into_inner()
            }
            Some(weight) => {
                return Err(Fault::new(
                    weight.span(),
                    message!(
                        "`weight`는 0보다 크고 {MAX_WEIGHT} 이하여야 합니다",
                        "`weight` must be above 0 and at most {MAX_WEIGHT}"
                    ),
                ));
            }
        };
        let group_time = self
            .groups
            .get(&given.group)
            .map_or(Ok(None), |rules| super::time_limit(&rules.time_ms))?;
        let limits = Limits { time: group_time.unwrap_or(self.limits.time), ..self.limits };
        let (group, is_sample) = (given.group, given.sample);
        Ok(data
            .into_iter()
            .map(|data| Case { group, is_sample, points, limits, line, data })
            .collect())
    }

    pub fn input(
        &mut self,
        mut given: BTreeMap<String, Spanned<Value>>,
        case: Range<usize>,
    ) -> Result<Vec<Value>, Fault> {
        let params = &self.signature.params;
        let names = || params.iter().map(|param| param.name.as_str());
        if let Some((name, value)) =
            given.iter().find(|(name, _)| names().all(|known| known != *name))
        {
            let cause = self.signature.no_such_param(name);
            return Err(Fault::new(value.span(), cause));
        }
        let place = given.values().next().map_or(case, Spanned::span);
        let mut input = Vec::with_capacity(params.len());
        for (index, param) in params.iter().enumerate() {
            let Some(value) = given.remove(&param.name) else {
                let cause = message!(
                    "`input`에 `{name}` 인자가 빠졌습니다",
                    "the argument `{name}` is missing from `input`",
                    name = param.name
                );
                return Err(Fault::new(place, cause));
            };
            let span = value.span();
            let argument = self.signature.admit_argument(index, self.arrays.restore(value));
            input.push(argument.map_err(|cause| Fault::new(span, cause))?);
        }
        Ok(input)
    }

    pub fn expected(&mut self, given: Spanned<Value>) -> Result<Value, Fault> {
        let (span, value) = (given.span(), self.arrays.restore(given));
        let admitted = match &self.signature.query {
            Some(query) => query.admit_rows(value),
            None => self.signature.returns.admit(value).map_err(|it| it.within("expected")),
        };
        Ok(self.signature.significant(admitted.map_err(|cause| Fault::new(span, cause))?))
    }

    /// The points of accuracy and of efficiency, given their weights.
    fn group_scores(&self, weights: [f64; 2]) -> Result<[f64; 2], Fault> {
        let stated =
            Group::ALL.map(|group| self.groups.get(&group).and_then(|rules| rules.score.as_ref()));
        let (place, scores) = match stated {
            [None, None] => {
                return Ok(weights.map(|weight| 100.0 * weight / (weights[0] + weights[1])));
            }
            [Some(first), None] => (first, [*first.get_ref(), 100.0 - first.get_ref()]),
            [None, Some(second)] => (second, [100.0 - second.get_ref(), *second.get_ref()]),
            [Some(first), Some(second)] => (second, [*first.get_ref(), *second.get_ref()]),
        };
        let is_a_split = scores.iter().all(|score| *score >= 0.0)
            && (scores[0] + scores[1] - 100.0).abs() < 1e-9;
        if !is_a_split {
            Err(Fault::new(
                place.span(),
                message!(
                    "그룹의 점수는 0 이상이고 합이 100이어야 합니다",
                    "the groups' scores must be 0 or more and add up to 100"
                ),
            ))
        } else if scores.iter().zip(weights).any(|(score, weight)| *score > 0.0 && weight == 0.0) {
            Err(Fault::new(
                place.span(),
                message!(
                    "케이스가 없는 그룹에 점수를 주고 있습니다",
                    "this gives points to a group that has no cases"
                ),
            ))
        } else {
            Ok(scores)
        }
    }
}
