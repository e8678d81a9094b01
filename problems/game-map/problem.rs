use crate::kit::*;

programs!(reference, generator, validator);

fn reference(maps: Vec<Vec<i64>>) -> i64 {
    let open: Vec<Vec<bool>> =
        maps.iter().map(|row| row.iter().map(|&cell| cell == 1).collect()).collect();
    distances(&open, (0, 0))[maps.len() - 1][maps[0].len() - 1].map_or(-1, |steps| steps as i64 + 1)
}

/// A maze with sides up to `size`, or else a square: `open`, with `scattered` walls, with `winding`
/// corridors, or open but for a goal that is `sealed` off.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let side = size.clamp(2, 100);
    let (height, width) = match shape.as_str() {
        "" => (rng.count(side / 2..=side), rng.count(side.div_ceil(2).max(2)..=side)),
        _ => (side, side),
    };
    let gaps = match shape.as_str() {
        "open" | "sealed" => 1.0,
        "scattered" => 0.6,
        "winding" => 0.02,
        _ => 0.15,
    };
    let mut open = maze(&rng, (height, width), gaps);
    open[height - 1][width - 1] = true;
    if shape == "sealed" {
        (open[height - 2][width - 1], open[height - 1][width - 2]) = (false, false);
    }
    (open.into_iter().map(|row| row.into_iter().map(i64::from).collect()).collect(),)
}

fn validator(maps: Vec<Vec<i64>>) -> bool {
    matches!(maps.concat()[..], [1, .., 1])
}
