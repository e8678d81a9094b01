use crate::kit::*;

programs!(reference, generator, validator);

fn reference(rows: usize, columns: usize, queries: Vec<[usize; 4]>) -> Vec<usize> {
    let mut grid: Vec<usize> = (1..=rows * columns).collect();
    let rotate = |[x1, y1, x2, y2]: [usize; 4]| {
        let mut cell = (x1 - 1) * columns + y1 - 1;
        let (mut carried, mut least) = (grid[cell], usize::MAX);
        let down = columns as isize;
        for (step, count) in [(1, y2 - y1), (down, x2 - x1), (-1, y2 - y1), (-down, x2 - x1)] {
            for _ in 0..count {
                cell = cell.wrapping_add_signed(step);
                carried = std::mem::replace(&mut grid[cell], carried);
                least = least.min(carried);
            }
        }
        least
    };
    queries.into_iter().map(rotate).collect()
}

/// `size` queries, on sides of up to `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64, Vec<[i64; 4]>) {
    let [rows, columns] = [(); 2].map(|()| rng.count(size / 2..=size).clamp(2, 100) as i64);
    let query = |_| {
        let [x, y] = [rows, columns].map(|side| sorted(rng.distinct_ints(2, 1..=side)));
        [x[0], y[0], x[1], y[1]]
    };
    (rows, columns, (0..size.min(10_000)).map(query).collect())
}

fn validator(_rows: usize, _columns: usize, queries: Vec<[usize; 4]>) -> bool {
    queries.iter().all(|[x1, y1, x2, y2]| x1 < x2 && y1 < y2)
}
