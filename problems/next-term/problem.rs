use crate::kit::*;

programs!(reference, generator, validator);

const LEAST: i64 = -999;
const MOST: i64 = 1999;

fn reference(common: Vec<i64>) -> i64 {
    let last = common[common.len() - 1];
    if is_arithmetic(&common) { last + common[1] - common[0] } else { last * common[1] / common[0] }
}

fn is_arithmetic(terms: &[i64]) -> bool {
    terms.windows(2).all(|pair| pair[1] - pair[0] == terms[1] - terms[0])
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let length = size.clamp(3, 999);
    let reach = size.min(30) as i64;
    let first = rng.pick(&[-1, 1]) * rng.int(1..=reach);
    if shape == "arithmetic" || rng.chance(0.5) {
        let steps = length as i64 - 1;
        let difference =
            rng.int(((LEAST - first) / steps).max(-reach)..=((MOST - first) / steps).min(reach));
        return ((0..=steps).map(|step| first + step * difference).collect(),);
    }
    let ratio = rng.pick(&[-5, -3, -2, -1, 2, 3, 4]);
    let next = |term: &i64| Some(term * ratio).filter(|next| (LEAST..=MOST).contains(next));
    (std::iter::successors(Some(first), next).take(length).collect(),)
}

fn validator(common: Vec<i64>) -> bool {
    let ratio = common[1].checked_div(common[0]).unwrap_or(0);
    is_arithmetic(&common)
        || (ratio != 0 && common.windows(2).all(|pair| pair[1] == pair[0] * ratio))
}
