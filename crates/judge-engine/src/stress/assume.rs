//! Closes the bounds that a problem leaves open, by what its written cases show.

use std::collections::BTreeSet;

use judge_model::draw::{MOST_ELEMENTS, fits};
use judge_model::problem::{Bounds, Outline, Param, Problem, Range, Signature};
use judge_model::value::{Scalar, Value};

use super::StressError;

/// Where nothing is declared, numbers and lengths reach at least this far.
const LEAST_REACH: i64 = 10;

/// Tells `on_assumed` each bound, as `--range` or a problem file would spell it.
pub fn open_bounds(
    signature: &mut Signature,
    problem: &Problem,
    on_assumed: &mut dyn FnMut(String),
) -> Result<(), StressError> {
    for (index, param) in signature.params.iter_mut().enumerate() {
        let seen = problem.written().filter_map(|example| example.input.get(index));
        fill(param, seen.collect(), on_assumed);
        if !fits(&param.bounds, &[]) {
            return Err(StressError::TooLarge { param: param.name.clone(), limit: MOST_ELEMENTS });
        }
    }
    Ok(())
}

/// Whether [`open_bounds`] would have nothing to assume.
pub fn is_closed(signature: &Signature) -> bool {
    let mut is_closed = true;
    for mut param in signature.params.iter().cloned() {
        fill(&mut param, Vec::new(), &mut |_| is_closed = false);
    }
    is_closed
}

fn fill(param: &mut Param, seen: Vec<&Value>, on_assumed: &mut dyn FnMut(String)) {
    let scalars = fill_lengths(param, seen.clone(), on_assumed);
    let Param { name, bounds, .. } = param;
    if !bounds.is_structured() {
        return fill_scalars(param, scalars, on_assumed);
    }
    let rows = || seen.iter().filter_map(|value| value.as_list()).flatten();
    let outer = Bounds { columns: Vec::new(), ..bounds.clone() };
    for (at, column) in (outer.edge_cells()..).zip(&mut bounds.columns) {
        let Bounds { numbers, alphabet, pool, .. } = &column.bounds;
        // A column with no bounds of its own has the argument's.
        let is_bare = *numbers == Range::default() && alphabet.is_none() && pool.is_none();
        let is_inherited = outer.pool.is_some()
            || outer.alphabet.is_some()
            || !outer.numbers.min.is_open() && !outer.numbers.max.is_open();
        if !(is_bare && is_inherited) && pool.is_none() {
            let cells = rows().filter_map(|row| row.at(&[at])).collect();
            fill_scalars(column, cells, &mut |bound| on_assumed(format!("{name}: {bound}")));
        }
    }
}

/// Returns the scalars in `seen`.
fn fill_lengths<'a>(
    Param { name, ty, bounds }: &mut Param,
    mut seen: Vec<&'a Value>,
    on_assumed: &mut dyn FnMut(String),
) -> Vec<&'a Value> {
    // The inner levels follow from these.
    let free_levels = match bounds {
        Bounds { permutation: Some(_), .. } | Bounds { graph: Some(_), .. } => 0,
        Bounds { columns, .. } if !columns.is_empty() => 1,
        Bounds { pool: Some(_), .. } => ty.depth,
        _ => ty.levels(),
    };
    for level in 0..free_levels {
        if level == bounds.lengths.len() && !(level == 1 && bounds.outline == Some(Outline::Square))
        {
            let lengths = || seen.iter().filter_map(|value| Some(value.length()? as i64));
            let (least, most) =
                (lengths().fold(1, i64::min), lengths().fold(LEAST_REACH, i64::max));
            on_assumed(format!("{name}{}={least}..{most}", ".len".repeat(level + 1)));
            bounds.lengths.push(Range::between(least, most));
        }
        if level < ty.depth {
            seen = seen.iter().filter_map(|value| value.as_list()).flatten().collect();
        }
    }
    seen
}

fn fill_scalars(
    Param { name, ty, bounds }: &mut Param,
    seen: Vec<&Value>,
    on_assumed: &mut dyn FnMut(String),
) {
    if ty.scalar == Scalar::String && bounds.alphabet.is_none() {
        let letters: BTreeSet<char> =
            seen.iter().filter_map(|value| value.as_str()).flat_map(str::chars).collect();
        let alphabet: String =
            if letters.is_empty() { "abc".to_owned() } else { letters.iter().collect() };
        on_assumed(format!("{name}: alphabet = {}", Value::String(alphabet.clone()).preview(80)));
        bounds.alphabet = Some(alphabet.chars().collect());
    }
    let Range { min, max } = &mut bounds.numbers;
    if ty.scalar.is_number() && (min.is_open() || max.is_open()) {
        let mut known = vec![Value::Int(1), Value::Int(LEAST_REACH)];
        known.extend(seen.into_iter().chain(&min.fixed).chain(&max.fixed).cloned());
        known.sort_by(Value::total_cmp);
        for (end, assumed) in [(&mut *min, known.first()), (&mut *max, known.last())] {
            end.fixed = if end.is_open() { assumed.cloned() } else { end.fixed.take() };
        }
        if let (Some(min), Some(max)) = (&min.fixed, &max.fixed) {
            on_assumed(format!("{name}={min}..{max}"));
        }
    }
}
