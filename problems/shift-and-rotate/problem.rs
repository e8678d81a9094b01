use crate::kit::*;

programs!(reference, generator, validator);

fn reference(rc: Vec<Vec<i64>>, operations: Vec<String>) -> Vec<Vec<i64>> {
    // Nothing shifts but the index of the top row. The sides are kept apart from the rows.
    let mut rows: Vec<_> = rc.into_iter().map(VecDeque::from).collect();
    let mut left: VecDeque<_> = rows.iter_mut().filter_map(VecDeque::pop_front).collect();
    let mut right: VecDeque<_> = rows.iter_mut().filter_map(VecDeque::pop_back).collect();
    let mut top = 0;
    for operation in operations {
        let bottom = (top + rows.len() - 1) % rows.len();
        if operation == "ShiftRow" {
            top = bottom;
            left.rotate_right(1);
            right.rotate_right(1);
        } else {
            left.pop_front().into_iter().for_each(|value| rows[top].push_front(value));
            rows[top].pop_back().into_iter().for_each(|value| right.push_front(value));
            rows[bottom].extend(right.pop_back());
            left.extend(rows[bottom].pop_front());
        }
    }
    rows.rotate_left(top);
    let join = |(at, row): (usize, VecDeque<_>)| [vec![left[at]], row.into(), vec![right[at]]];
    rows.into_iter().enumerate().map(|row| join(row).concat()).collect()
}

/// `size` operations on about as many elements, in a matrix that may be `tall` or `wide`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, Vec<&'static str>) {
    let cells = size.clamp(4, 100_000);
    let height = match shape.as_str() {
        "tall" => cells / 2,
        "wide" => 2,
        _ => rng.count((cells.isqrt() / 2).max(2)..=cells.isqrt()),
    };
    let rc = (0..height).map(|_| rng.ints(cells / height, 1..=999)).collect();
    (rc, (0..size.min(100_000)).map(|_| rng.pick(&["ShiftRow", "Rotate", "Rotate"])).collect())
}

fn validator(rc: Vec<Vec<i64>>, _operations: Vec<String>) -> bool {
    rc.len() * rc[0].len() <= 100_000
}
