use crate::kit::*;

programs!(reference);

fn reference(dirs: String) -> usize {
    let (mut x, mut y) = (0, 0);
    let mut doubled_midpoints = BTreeSet::new();
    for letter in dirs.chars() {
        let next = match letter {
            'U' => (x, 5.min(y + 1)),
            'D' => (x, (-5).max(y - 1)),
            'R' => (5.min(x + 1), y),
            _ => ((-5).max(x - 1), y),
        };
        if next != (x, y) {
            doubled_midpoints.insert((x + next.0, y + next.1));
        }
        (x, y) = next;
    }
    doubled_midpoints.len()
}
