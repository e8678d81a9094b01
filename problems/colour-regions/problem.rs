use crate::kit::*;

programs!(reference, generator, validator);

fn reference(m: usize, n: usize, mut picture: Vec<Vec<i64>>) -> [usize; 2] {
    let (mut count, mut largest) = (0, 0);
    for start in (0..m * n).map(|cell| (cell / n, cell % n)) {
        let colour = picture[start.0][start.1];
        if colour == 0 {
            continue;
        }
        let (mut stack, mut size) = (vec![start], 0);
        while let Some((r, c)) = stack.pop() {
            if r < m && c < n && picture[r][c] == colour {
                (picture[r][c], size) = (0, size + 1);
                stack.extend([
                    (r + 1, c),
                    (r.wrapping_sub(1), c),
                    (r, c + 1),
                    (r, c.wrapping_sub(1)),
                ]);
            }
        }
        (count, largest) = (count + 1, largest.max(size));
    }
    [count, largest]
}

/// `size` rows in which one colour is common enough to form winding regions.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize, Vec<Vec<i64>>) {
    let m = size.min(100);
    let n = rng.count(m / 2 + 1..=m);
    let common = rng.int(2..=i32::MAX.into());
    let row = |_| (0..n).map(|_| rng.pick(&[0, 1, common, common, common])).collect();
    let mut picture: Vec<Vec<i64>> = (0..m).map(row).collect();
    picture[rng.count(0..=m - 1)][rng.count(0..=n - 1)] = common;
    (m, n, picture)
}

fn validator(_m: usize, _n: usize, picture: Vec<Vec<i64>>) -> bool {
    picture.iter().flatten().any(|&colour| colour != 0)
}
