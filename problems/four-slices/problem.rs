use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: i64, [a, b, c]: [usize; 3], num_list: Vec<i64>) -> Vec<i64> {
    let first = if n == 1 { 0 } else { a };
    let last = if n == 2 { num_list.len() - 1 } else { b };
    let step = if n == 4 { c } else { 1 };
    num_list[first..=last].iter().copied().step_by(step).collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (i64, [usize; 3], Vec<i64>) {
    let length = size.clamp(5, 30);
    let a = rng.count(0..=length - 1);
    let slicer = [a, rng.count(a..=length - 1), rng.count(1..=3)];
    (rng.int(1..=4), slicer, rng.ints(length, 0..=100))
}

fn validator(_n: i64, [a, b, c]: [usize; 3], num_list: Vec<i64>) -> bool {
    a <= b && b < num_list.len() && (1..=3).contains(&c)
}
