use crate::kit::*;

programs!(reference, generator, validator);

fn reference(clock_hands: Vec<Vec<usize>>) -> usize {
    totals(&clock_hands).min().unwrap_or(0)
}

/// The number of moves in each solution that picks no dial four times.
fn totals(dials: &[Vec<usize>]) -> impl Iterator<Item = usize> {
    let n = dials.len();
    (0..1_usize << (2 * n)).filter_map(move |choice| {
        // How often each dial of a row is picked, between two zeros.
        let (mut above, mut here, mut total) = ([0; 10], [0; 10], 0);
        (0..n).for_each(|c| here[c + 1] = (choice >> (2 * c)) & 3);
        for row in dials {
            let mut below = [0; 10];
            for (c, dial) in row.iter().enumerate() {
                let shown = dial + above[c + 1] + here[c] + here[c + 1] + here[c + 2];
                below[c + 1] = (4 - shown % 4) % 4;
                total += here[c + 1];
            }
            (above, here) = (here, below);
        }
        (here == [0; 10]).then_some(total)
    })
}

/// Turns a solved grid backwards.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<usize>>,) {
    let n = size.clamp(2, 8);
    let mut dials = vec![vec![0; n]; n];
    for cell in (0..n * n).map(|index| (index / n, index % n)) {
        let turns = rng.count(0..=3);
        for (row, column) in neighbours(cell, (n, n)).chain([cell]) {
            dials[row][column] = (dials[row][column] + turns) % 4;
        }
    }
    (dials,)
}

fn validator(clock_hands: Vec<Vec<usize>>) -> bool {
    totals(&clock_hands).next().is_some()
}
