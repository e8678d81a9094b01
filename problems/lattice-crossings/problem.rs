use crate::kit::*;

programs!(reference, generator, validator);

type Line = [i64; 3];

fn reference(line: Vec<Line>) -> Vec<String> {
    let marks = marks(&line);
    let [(left, right), (bottom, top)] = extent(&marks);
    let mut rows = vec![vec!['.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    for [x, y] in marks {
        rows[(top - y) as usize][(x - left) as usize] = '*';
    }
    rows.into_iter().map(String::from_iter).collect()
}

/// The crossing is `[x, y]` over the divisor. All three are 0 if the lines coincide.
fn cross([a, b, c]: Line, [d, e, f]: Line) -> [i64; 3] {
    [b * f - c * e, c * d - a * f, a * e - b * d]
}

fn whole([x, y, divisor]: [i64; 3]) -> Option<[i64; 2]> {
    (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
}

fn crossings(lines: &[Line]) -> impl Iterator<Item = [i64; 3]> {
    (0..lines.len()).flat_map(move |i| lines[..i].iter().map(move |&other| cross(lines[i], other)))
}

fn marks(lines: &[Line]) -> Vec<[i64; 2]> {
    crossings(lines).filter_map(whole).collect()
}

fn extent(marks: &[[i64; 2]]) -> [(i64, i64); 2] {
    [0, 1].map(|axis| {
        let values = marks.iter().map(|mark| mark[axis]);
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    })
}

/// Lines whose marks stay in a square of about `size`. They may be `scaled` to large coefficients,
/// or `framed` by the square's sides.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Line>,) {
    let count = size.clamp(2, 1000);
    let side = (count as i64 + 3).min(1000);
    let (low, high) = (-side / 2, side - side / 2 - 1);
    let steepest = (2 + side / 6).min(100);
    let through = |[x, y]: [i64; 2], a: i64, b: i64| [a, b, -a * x - b * y];
    let point = || [(); 2].map(|()| rng.int(low..=high));
    let first = point();
    let mut lines = if shape == "framed" {
        vec![[1, 0, -low], [1, 0, -high], [0, 1, -low], [0, 1, -high]]
    } else {
        vec![through(first, 1, rng.int(0..=2)), through(first, rng.int(-2..=0), 1)]
    };
    let inside = |mark: [i64; 2]| mark.iter().all(|value| (low..=high).contains(value));
    let allowed = |crossing| crossing != [0; 3] && whole(crossing).is_none_or(inside);
    for _ in 0..20 * count {
        let new = through(point(), rng.int(-steepest..=steepest), rng.int(-steepest..=steepest));
        if lines.len() < count && lines.iter().all(|&old| allowed(cross(old, new))) {
            lines.push(new);
        }
    }
    if shape == "scaled" {
        for line in &mut lines {
            let factor = 100_000 / line.iter().fold(1, |most, value| value.abs().max(most));
            *line = line.map(|value| value * factor);
        }
    }
    (rng.shuffled(lines),)
}

fn validator(line: Vec<Line>) -> bool {
    let marks = marks(&line);
    line.iter().all(|&[a, b, _]| a != 0 || b != 0)
        && crossings(&line).all(|crossing| crossing != [0; 3])
        && !marks.is_empty()
        && extent(&marks).iter().all(|(least, most)| most - least < 1000)
}
