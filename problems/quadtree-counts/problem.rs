use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<Vec<usize>>) -> [usize; 2] {
    compress(&arr, (0, 0), arr.len())
}

fn compress(arr: &[Vec<usize>], corner: Cell, side: usize) -> [usize; 2] {
    if side == 1 {
        let digit = arr[corner.0][corner.1];
        return [1 - digit, digit];
    }
    let parts = quarters(corner, side).map(|corner| compress(arr, corner, side / 2));
    match [0, 1].map(|digit| parts.iter().map(|counts| counts[digit]).sum()) {
        [_, 0] => [1, 0],
        [0, _] => [0, 1],
        mixed => mixed,
    }
}

fn quarters((top, left): Cell, side: usize) -> [Cell; 4] {
    let half = side / 2;
    [(top, left), (top, left + half), (top + half, left), (top + half, left + half)]
}

/// A side of up to `size`, with even squares of many sizes.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<usize>>,) {
    let whole = 1 << size.min(1024).ilog2();
    let mut arr = vec![vec![0; whole]; whole];
    let mut squares = vec![((0, 0), whole)];
    while let Some(((top, left), side)) = squares.pop() {
        if side > 1 && (side == whole || rng.chance(0.7)) {
            squares.extend(quarters((top, left), side).map(|corner| (corner, side / 2)));
        } else {
            let digit = rng.count(0..=1);
            arr[top..top + side].iter_mut().for_each(|row| row[left..left + side].fill(digit));
        }
    }
    (arr,)
}

fn validator(arr: Vec<Vec<usize>>) -> bool {
    arr.len().is_power_of_two()
}
