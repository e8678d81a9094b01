//! Growth in words.

use judge_model::finding::{Dimension, Growth, Rate, Timing};

use crate::Locale;
use crate::escape::inert_line;
use crate::{figures, tr};

pub fn sentences(growth: &Growth, locale: Locale) -> Vec<String> {
    let (size, needed) = (dimension(&growth.dimension, locale), growth.needed);
    let how = match growth.rate {
        Rate::Power(exponent) => tr!(
            locale,
            "N = {size}일 때, 시간이 대략 N^{exponent:.1}에 비례합니다.",
            "The time grows about as N^{exponent:.1}, where N is {size}."
        ),
        Rate::Exponential(factor) => {
            let factor = self::factor(factor);
            tr!(
                locale,
                "N = {size}일 때, 시간이 어떤 거듭제곱보다도 빠르게 늘어납니다. N이 1 커질 때마다 약 {factor}배입니다.",
                "The time grows faster than any power of N, {size}: about {factor} times for each 1 that is added."
            )
        }
    };
    let timing =
        |Timing { size, time }: &Timing| format!("N = {size}: {}", figures::milliseconds(*time));
    let timings = growth.timings.iter().map(timing).collect::<Vec<_>>().join(", ");
    let measured = tr!(locale, "잰 시간은 {timings}입니다.", "Measured: {timings}.");

    let is_reached = growth.timings.last().is_some_and(|last| last.size >= needed);
    let need = match growth.projected_time().filter(|_| !is_reached) {
        Some(seconds) => {
            let time = roughly(seconds, locale);
            tr!(
                locale,
                "이 문제는 N = {needed}까지 풀어야 하고, 이대로면 약 {time} 걸립니다.",
                "The problem needs N = {needed}, which would take about {time}."
            )
        }
        None => tr!(
            locale,
            "이 문제는 N = {needed}까지 풀어야 합니다.",
            "The problem needs N = {needed}."
        ),
    };
    let reference = growth.reference_timings.last().map(|whole| {
        let time = figures::milliseconds(whole.time);
        match growth.reference_rate.map(|found| rate(found, locale)) {
            Some(rate) => tr!(
                locale,
                "기준 풀이는 그 크기에서 {time} 걸립니다(증가 속도: {rate}).",
                "The reference takes {time} there, and its growth is {rate}."
            ),
            None => tr!(
                locale,
                "기준 풀이는 그 크기에서 {time} 걸립니다.",
                "The reference takes {time} there."
            ),
        }
    });
    [how, measured, need].into_iter().chain(reference).collect()
}

/// In short, as for a table.
pub fn rate(rate: Rate, locale: Locale) -> String {
    match rate {
        Rate::Power(exponent) => format!("N^{exponent:.1}"),
        Rate::Exponential(base) => {
            let base = factor(base);
            tr!(locale, "{base}^N (지수)", "{base}^N (exponential)")
        }
    }
}

fn factor(factor: f64) -> String {
    if factor < 1.5 { format!("{factor:.2}") } else { format!("{factor:.1}") }
}

fn dimension(dimension: &Dimension, locale: Locale) -> String {
    inert_line(&match dimension {
        Dimension::Length(name) => tr!(locale, "`{name}`의 길이", "the length of `{name}`"),
        Dimension::Value(name) => tr!(locale, "`{name}`의 값", "the value of `{name}`"),
        Dimension::Elements => tr!(locale, "입력의 원소 수", "the number of elements in the input"),
    })
}

/// In the largest unit that gives at least two.
fn roughly(seconds: f64, locale: Locale) -> String {
    let units = [
        (365.0 * 86_400.0, locale.pick("년", " years")),
        (86_400.0, locale.pick("일", " days")),
        (3600.0, locale.pick("시간", " hours")),
        (60.0, locale.pick("분", " minutes")),
        (1.0, locale.pick("초", " seconds")),
    ];
    let fitting = units.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, unit) = fitting.unwrap_or((0.001, "ms"));
    let count = seconds / length;
    let count: f64 = format!("{count:.1e}").parse().unwrap_or(count);
    format!("{count:.0}{unit}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_projection_has_two_digits_and_a_fitting_unit() {
        let times =
            [0.4321, 12.6, 119.0, 12_345.0, 4e9].map(|seconds| roughly(seconds, Locale::En));
        assert_eq!(times, ["430ms", "13 seconds", "120 seconds", "3 hours", "130 years"]);
    }
}
