//! Time against size, beside the reference's. Both axes are logarithmic, so a power is a line.

use judge_history::transcript::Plot;
use maud::{Markup, html};

use crate::visit::Visit;

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 220.0;
/// The plot's own edges within those.
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 36.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = HEIGHT - 26.0;
/// A clock may read zero, which has no logarithm.
const LEAST_SECONDS: f64 = 1e-6;
const MOST_TICKS: usize = 6;

struct Axis {
    /// The logarithms of its ends, and where they are drawn.
    range: [f64; 2],
    pixels: [f64; 2],
}

impl Axis {
    fn over(values: impl Iterator<Item = f64> + Clone, margin: f64, pixels: [f64; 2]) -> Axis {
        let (least, most) = (values.clone().fold(f64::MAX, f64::min), values.fold(0.0, f64::max));
        Axis { range: [least.log10() - margin, most.log10() + margin], pixels }
    }

    fn at(&self, value: f64) -> f64 {
        let ([low, high], [first, last]) = (self.range, self.pixels);
        (first + (last - first) * (value.log10() - low) / (high - low)).round()
    }

    fn powers_of_ten(&self) -> Vec<f64> {
        let powers = self.range[0].ceil() as i32..=self.range[1].floor() as i32;
        let step = powers.clone().count().div_ceil(MOST_TICKS).max(1);
        powers.step_by(step).map(|power| 10_f64.powi(power)).collect()
    }
}

pub fn draw(visit: &Visit, plot: &Plot) -> Markup {
    let points = |timings: &[(u64, f64)]| -> Vec<(f64, f64)> {
        timings.iter().map(|&(size, time)| (size.max(1) as f64, time.max(LEAST_SECONDS))).collect()
    };
    let (measured, reference) = (points(&plot.measured), points(&plot.reference));
    let onward = plot.measured.last().zip(plot.projected);
    let projected = onward.map_or(Vec::new(), |(last, time)| points(&[*last, (plot.needed, time)]));
    let all = || measured.iter().chain(&reference).chain(&projected);
    let needed = plot.needed.max(1) as f64;
    let x = Axis::over(all().map(|it| it.0).chain([needed]), 0.02, [LEFT, RIGHT]);
    let y = Axis::over(all().map(|it| it.1).chain(plot.limit), 0.3, [BOTTOM, TOP]);

    let mut sizes = x.powers_of_ten();
    if sizes.len() < 2 {
        sizes = measured.iter().take(1).map(|it| it.0).collect();
    }
    sizes.retain(|size| x.at(needed) - x.at(*size) > 80.0);
    let series = |class: &str, points: &[(f64, f64)]| {
        let path: String =
            points.iter().map(|it| format!("{},{} ", x.at(it.0), y.at(it.1))).collect();
        html! {
            g.(class) {
                polyline points=(path) {}
                @for (size, time) in points {
                    circle cx=(x.at(*size)) cy=(y.at(*time)) r="3.5" {
                        title { "N = " (size) ": " (seconds(*time)) }
                    }
                }
            }
        }
    };
    html! {
        figure.plot {
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img"
                aria-label=(visit.pick("입력 크기에 따른 실행 시간", "Time against the size of the input")) {
                @for time in y.powers_of_ten() {
                    line.rule x1=(LEFT) x2=(RIGHT) y1=(y.at(time)) y2=(y.at(time)) {}
                    text x=(LEFT - 8.0) y=(y.at(time) + 4.0) text-anchor="end" { (seconds(time)) }
                }
                @for size in sizes.iter().chain([&needed]) {
                    line.rule x1=(x.at(*size)) x2=(x.at(*size)) y1=(TOP) y2=(BOTTOM) {}
                    text x=(x.at(*size)) y=(HEIGHT - 8.0) text-anchor="middle" { "N = " (size) }
                }
                @if let Some(limit) = plot.limit {
                    line.limit x1=(LEFT) x2=(RIGHT) y1=(y.at(limit)) y2=(y.at(limit)) {}
                }
                (series("projected", &projected))
                (series("reference", &reference))
                (series("measured", &measured))
            }
            figcaption {
                span.measured { (visit.pick("내 풀이", "Yours")) }
                @if !projected.is_empty() { span.projected { (visit.pick("예상", "Projected")) } }
                @if !reference.is_empty() { span.reference { (visit.pick("기준 풀이", "Reference")) } }
                @if plot.limit.is_some() { span.limit { (visit.pick("제한 시간", "Time limit")) } }
            }
        }
    }
}

fn seconds(time: f64) -> String {
    match time {
        ..0.00095 => format!("{:.0}µs", time * 1e6),
        ..0.95 => format!("{:.0}ms", time * 1e3),
        ..1e5 => format!("{time:.0}s"),
        _ => format!("{time:.0e}s"),
    }
}
