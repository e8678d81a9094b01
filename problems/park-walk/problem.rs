use crate::kit::*;

programs!(reference, generator, validator);

fn reference(park: Vec<String>, routes: Vec<String>) -> [usize; 2] {
    let follow = |from: Cell, route: &String| {
        let step = |(row, column): Cell, _| {
            let (row, column) = match &route[..1] {
                "N" => (row.checked_sub(1)?, column),
                "S" => (row + 1, column),
                "W" => (row, column.checked_sub(1)?),
                _ => (row, column + 1),
            };
            (park.get(row)?.as_bytes().get(column)? != &b'X').then_some((row, column))
        };
        (b'0'..route.as_bytes()[2]).try_fold(from, step).unwrap_or(from)
    };
    routes.iter().fold(cells_of(&park, 'S')[0], follow).into()
}

/// `size` rows and as many commands, with few enough obstacles that many commands succeed.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>) {
    let height = size.clamp(3, 50);
    let width = if shape == "square" { height } else { rng.count(3..=(2 * height).min(50)) };
    let cell = |_| if rng.chance(0.12) { 'X' } else { 'O' };
    let mut cells: Vec<char> = (0..height * width).map(cell).collect();
    cells[rng.count(0..=height * width - 1)] = 'S';
    let farthest = (height / 2 + 1).min(9);
    let route = |_| format!("{} {}", rng.word(1..=1, "NSWE"), rng.count(1..=farthest));
    (cells.chunks(width).map(String::from_iter).collect(), (0..size.min(50)).map(route).collect())
}

fn validator(park: Vec<String>, routes: Vec<String>) -> bool {
    let is_route =
        |route: &String| matches!(route.as_bytes(), [b'N' | b'S' | b'W' | b'E', b' ', b'1'..=b'9']);
    cells_of(&park, 'S').len() == 1 && routes.iter().all(is_route)
}
