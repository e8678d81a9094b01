use crate::kit::*;

programs!(reference, generator, validator);

type Panel = [usize; 3];

/// The seconds from each panel to each; `None` if one is cut off.
fn travel_times(grid: &[String], panels: &[Panel]) -> Option<Vec<Vec<usize>>> {
    let open: Vec<Vec<_>> =
        grid.iter().map(|row| row.chars().map(|cell| cell != '#').collect()).collect();
    let from_lift = distances(&open, *cells_of(grid, '@').first()?);
    let from = |&[floor, row, column]: &Panel| {
        let direct = distances(&open, (row - 1, column - 1));
        let to = |&[other, r, c]: &Panel| match floor.abs_diff(other) {
            0 => direct[r - 1][c - 1],
            ride => Some(from_lift[row - 1][column - 1]? + ride + from_lift[r - 1][c - 1]?),
        };
        panels.iter().map(to).collect()
    };
    panels.iter().map(from).collect()
}

fn fastest(grid: &[String], panels: &[Panel], seqs: &[[usize; 2]]) -> Option<usize> {
    let (k, times) = (panels.len(), travel_times(grid, panels)?);
    let mut needs = vec![0; k];
    seqs.iter().for_each(|[a, b]| needs[b - 1] |= 1 << (a - 1));
    // For each set of panels that are on: where you can stand, and how soon.
    let mut states = vec![Vec::new(); 1 << k];
    states[0].push((0, 0));
    for on in 0..1 << k {
        for next in (0..k).filter(|&next| on >> next & 1 == 0 && needs[next] & !on == 0) {
            let soonest = states[on].iter().map(|&(at, time)| time + times[at][next]).min();
            states[on | 1 << next].extend(soonest.map(|time| (next, time)));
        }
    }
    states.pop()?.into_iter().map(|(_, time)| time).min()
}

fn reference(_h: usize, grid: Vec<String>, panels: Vec<Panel>, seqs: Vec<[usize; 2]>) -> usize {
    fastest(&grid, &panels, &seqs).unwrap_or_default()
}

/// A maze of side `size` with as many panels and rules. In `free` there is only one rule.
fn generator(
    rng: Rng,
    size: usize,
    shape: String,
) -> (usize, Vec<String>, Vec<Panel>, Vec<[usize; 2]>) {
    let (side, h) = (size.clamp(3, 40), rng.count(1..=size.min(10)));
    let open = maze(&rng, (side, side), 0.1);
    let mut cells = rng.shuffled((0..side * side).map(|at| (at / side, at % side)));
    let steps = distances(&open, (0, 0));
    cells.retain(|&(row, column)| steps[row][column].is_some());
    let draw = |row: &Vec<bool>| row.iter().map(|&open| if open { '.' } else { '#' }).collect();
    let mut grid: Vec<String> = open.iter().map(draw).collect();
    grid[cells[0].0].replace_range(cells[0].1..=cells[0].1, "@");
    let panel = |&(row, column): &Cell| [rng.count(1..=h), row + 1, column + 1];
    let panels: Vec<_> = cells[1..].iter().take(size.clamp(2, 15)).map(panel).collect();
    let order = rng.shuffled(1..=panels.len());
    let rules = rng.graph(order.len(), Vec::new(), if shape == "free" { 1 } else { size.min(30) });
    (h, grid, panels, rules.into_iter().map(|[a, b]| [order[a.min(b)], order[a.max(b)]]).collect())
}

fn validator(_h: usize, grid: Vec<String>, panels: Vec<Panel>, seqs: Vec<[usize; 2]>) -> bool {
    cells_of(&grid, '@').len() == 1
        && panels.iter().all(|&[_, row, column]| grid[row - 1].as_bytes()[column - 1] == b'.')
        && fastest(&grid, &panels, &seqs).is_some()
}
