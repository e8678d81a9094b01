//! A finding in JSON.

use judge_model::finding::{Cause, Finding, Rate, SlowHabit};
use serde::Serialize;

use super::{Case, Columns, Held, Input, case};
use crate::{Locale, findings};

#[derive(Serialize)]
pub struct Found<'a> {
    kind: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(flatten)]
    keys: Option<Keys<'a>>,
}

/// Those of one kind.
#[derive(Serialize)]
#[serde(untagged)]
enum Keys<'a> {
    SmallestInput {
        verdict: Option<&'a str>,
        input: Input<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stdin: Option<Held<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        columns: Option<Columns<'a>>,
        expected: Option<Held<'a>>,
        actual: Option<Held<'a>>,
    },
    Crash {
        cause: Cause,
    },
    Growth {
        exponent: Option<f64>,
        reference_exponent: Option<f64>,
        needed_size: u64,
    },
    HotLine {
        share: f64,
        habit: Option<SlowHabit>,
    },
}

impl Found<'_> {
    pub fn of(finding: &Finding, locale: Locale) -> Found<'_> {
        let rounded = |number: f64| (number * 100.0).round() / 100.0;
        let keys = match finding {
            Finding::SmallestInput { case: smallest, .. } => {
                let Case { verdict, input, stdin, columns, expected, actual, .. } =
                    case(smallest, locale);
                Some(Keys::SmallestInput { verdict, input, stdin, columns, expected, actual })
            }
            Finding::Crash { cause, .. } => Some(Keys::Crash { cause: *cause }),
            Finding::Growth(growth) => Some(Keys::Growth {
                exponent: growth.rate.exponent().map(rounded),
                reference_exponent: growth.reference_rate.and_then(Rate::exponent).map(rounded),
                needed_size: growth.needed,
            }),
            Finding::HotLine { share, habit, .. } => {
                Some(Keys::HotLine { share: rounded(*share), habit: *habit })
            }
            _ => None,
        };
        Found {
            kind: findings::kind(finding),
            message: findings::message(finding, locale),
            line: finding.line().map(|line| line.number),
            keys,
        }
    }
}
