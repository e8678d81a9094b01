use crate::kit::*;

programs!(reference, generator, validator);

fn reference(dots: Vec<[i64; 2]>) -> i64 {
    i64::from(has_parallel_split(&dots))
}

fn has_parallel_split(dots: &[[i64; 2]]) -> bool {
    let direction = |from: usize, to: usize| [0, 1].map(|axis| dots[to][axis] - dots[from][axis]);
    [[1, 2, 3], [2, 1, 3], [3, 1, 2]].into_iter().any(|[partner, third, fourth]| {
        let ([dx1, dy1], [dx2, dy2]) = (direction(0, partner), direction(third, fourth));
        dx1 * dy2 == dx2 * dy1
    })
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<[i64; 2]>,) {
    let top = (size as i64 + 4).min(100);
    // Random points are seldom parallel, so the answer is chosen first.
    let is_parallel = rng.chance(0.5);
    loop {
        let [xs, ys] = [(); 2].map(|()| rng.distinct_ints(4, 0..=top));
        let dots: Vec<[i64; 2]> = xs.into_iter().zip(ys).map(|(x, y)| [x, y]).collect();
        if has_parallel_split(&dots) == is_parallel {
            return (dots,);
        }
    }
}

fn validator(dots: Vec<[i64; 2]>) -> bool {
    (0..2).all(|axis| all_distinct(dots.iter().map(|dot| dot[axis])))
}
