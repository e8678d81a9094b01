use crate::kit::*;

programs!(reference, generator);

fn reference(grid: Vec<String>) -> Vec<usize> {
    let (height, width) = (grid.len(), grid[0].len());
    // Clockwise from up, as steps that wrap around.
    let steps = [(height - 1, 0), (0, 1), (1, 0), (0, width - 1)];
    let mut seen = vec![vec![[false; 4]; width]; height];
    let follow = |state: usize| {
        let (mut row, mut column, mut heading) = (state / 4 / width, state / 4 % width, state % 4);
        let mut length = 0;
        while !std::mem::replace(&mut seen[row][column][heading], true) {
            (row, column) =
                ((row + steps[heading].0) % height, (column + steps[heading].1) % width);
            heading = match grid[row].as_bytes()[column] {
                b'L' => (heading + 3) % 4,
                b'R' => (heading + 1) % 4,
                _ => heading,
            };
            length += 1;
        }
        length
    };
    sorted((0..4 * height * width).map(follow).filter(|&length| length > 0))
}

/// Sides up to `size`, or else a square of `mixed` letters, all `straight` or all `left`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let most = size.min(500);
    let side = || if shape.is_empty() { rng.count(most.div_ceil(2)..=most) } else { most };
    let (height, width) = (side(), side());
    let letters = match shape.as_str() {
        "straight" => "S",
        "left" => "L",
        _ => "LRS",
    };
    ((0..height).map(|_| rng.word(width..=width, letters)).collect(),)
}
