use crate::kit::*;

programs!(reference);

const WAYS: [(i64, i64); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// Euler's formula, where a crossing adds one point and two lines.
fn reference(arrows: Vec<usize>) -> usize {
    let (mut x, mut y) = (0, 0);
    let (mut points, mut lines) = (BTreeSet::from([(0, 0)]), BTreeSet::new());
    for arrow in arrows {
        let (right, up) = WAYS[arrow];
        // A line is known by its midpoint, doubled, and its slope.
        lines.insert(((2 * x + right, 2 * y + up), arrow % 4));
        (x, y) = (x + right, y + up);
        points.insert((x, y));
    }
    let crossings = lines.len() - tally(lines.iter().map(|(midpoint, _)| midpoint)).len();
    lines.len() + crossings + 1 - points.len()
}
