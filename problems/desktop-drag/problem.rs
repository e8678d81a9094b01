use crate::kit::*;

programs!(reference, generator, validator);

fn reference(wallpaper: Vec<String>) -> [usize; 4] {
    let widen = |[top, left, bottom, right]: [usize; 4], (row, column): Cell| {
        [top.min(row), left.min(column), bottom.max(row + 1), right.max(column + 1)]
    };
    cells_of(&wallpaper, '#').into_iter().fold([usize::MAX, usize::MAX, 0, 0], widen)
}

/// `size` rows with a few files or a `single` one, so that they seldom touch the border.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let height = size.min(50);
    let width = rng.count(height.div_ceil(2)..=(2 * height).min(50));
    let mut cells = vec!['.'; height * width];
    for _ in 0..if shape == "single" { 1 } else { rng.count(2..=6) } {
        cells[rng.count(0..=height * width - 1)] = '#';
    }
    (cells.chunks(width).map(String::from_iter).collect(),)
}

fn validator(wallpaper: Vec<String>) -> bool {
    wallpaper.iter().any(|row| row.contains('#'))
}
