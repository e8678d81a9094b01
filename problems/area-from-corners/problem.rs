use crate::kit::*;

programs!(reference, generator, validator);

fn reference(dots: Vec<[i64; 2]>) -> i64 {
    let corners = sorted(dots);
    let ([left, bottom], [right, top]) = (corners[0], corners[3]);
    (right - left) * (top - bottom)
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<[i64; 2]>,) {
    let reach = size.min(255) as i64;
    let [xs, ys] = [(); 2].map(|()| rng.distinct_ints(2, -reach..=reach));
    (rng.shuffled(xs.iter().flat_map(|&x| ys.iter().map(move |&y| [x, y]))),)
}

fn validator(dots: Vec<[i64; 2]>) -> bool {
    let has_two_values = |axis: usize| tally(dots.iter().map(|dot| dot[axis])).len() == 2;
    all_distinct(&dots) && (0..2).all(has_two_values)
}
