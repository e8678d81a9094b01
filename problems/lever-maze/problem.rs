use crate::kit::*;

programs!(reference, generator, validator);

fn reference(maps: Vec<String>) -> i64 {
    let open: Vec<Vec<bool>> =
        maps.iter().map(|row| row.chars().map(|cell| cell != 'X').collect()).collect();
    let [start, lever, exit] = ['S', 'L', 'E'].map(|letter| cells_of(&maps, letter)[0]);
    let steps = distances(&open, lever);
    let legs = steps[start.0][start.1].zip(steps[exit.0][exit.1]);
    legs.map_or(-1, |(first, second)| (first + second) as i64)
}

/// `size` rows of corridors with some gaps, or with none in `winding`. `open` has no walls, and
/// `rubble` has them at random, which often leaves no way.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let height = size.clamp(5, 100);
    let width = if shape.is_empty() { rng.count(5..=(2 * height).min(100)) } else { height };
    let open = match shape.as_str() {
        "winding" => maze(&rng, (height, width), 0.0).concat(),
        "open" => vec![true; height * width],
        "rubble" => (0..height * width).map(|_| rng.chance(0.62)).collect(),
        _ => maze(&rng, (height, width), 0.15).concat(),
    };
    let mut cells: Vec<char> = open.iter().map(|&open| if open { 'O' } else { 'X' }).collect();
    let mut places = rng.shuffled(0..cells.len());
    places.sort_by_key(|&place| !open[place]);
    places.into_iter().zip("SLE".chars()).for_each(|(place, letter)| cells[place] = letter);
    (cells.chunks(width).map(String::from_iter).collect(),)
}

fn validator(maps: Vec<String>) -> bool {
    "SLE".chars().all(|letter| cells_of(&maps, letter).len() == 1)
}
