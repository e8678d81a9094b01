use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<String>) -> i64 {
    // Only brackets opened after a minus matter, and two deep is enough. `best` is by depth.
    let number = |text: &String| text.parse::<i64>().unwrap_or(0);
    let never = i64::MIN / 2;
    let mut best = [number(&arr[0]), never, never];
    for pair in arr[1..].chunks(2) {
        let term = if pair[0] == "+" { number(&pair[1]) } else { -number(&pair[1]) };
        let [a, b, c] = [best[0] + term, best[1] - term, best[2] + term];
        best = if pair[0] == "+" { [a, b, c] } else { [a, a.max(b), b.max(c)] };
        best[1] = best[1].max(best[2]);
        best[0] = best[0].max(best[1]);
    }
    best[0]
}

/// `size` numbers, with few minus signs between the `sums`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let signs = if shape == "sums" { "+++++-" } else { "+-" };
    let token = |index: usize| match index % 2 {
        0 => rng.int(1..=1000).to_string(),
        _ => rng.word(1..=1, signs),
    };
    ((0..2 * size.clamp(2, 101) - 1).map(token).collect(),)
}

fn validator(arr: Vec<String>) -> bool {
    let is_number =
        |text: &String| !text.starts_with(['0', '+']) && matches!(text.parse(), Ok(1..=1000));
    arr.len() % 2 == 1
        && arr.iter().step_by(2).all(is_number)
        && arr[1..].iter().step_by(2).all(|sign| sign == "+" || sign == "-")
}
