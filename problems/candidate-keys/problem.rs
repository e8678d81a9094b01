use crate::kit::*;

programs!(reference, generator, validator);

fn reference(relation: Vec<Vec<String>>) -> usize {
    let width = relation[0].len();
    let mut keys: Vec<usize> = Vec::new();
    // A set's mask is larger than those of its subsets.
    for mask in 1..1_usize << width {
        let columns: Vec<usize> = (0..width).filter(|column| (mask >> column) & 1 == 1).collect();
        let rows = relation.iter().map(|row| columns.iter().map(|&c| &row[c]).collect::<Vec<_>>());
        if keys.iter().all(|key| key & !mask != 0) && all_distinct(rows) {
            keys.push(mask);
        }
    }
    keys.len()
}

/// Each column has few values, so that keys take several columns.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<String>>,) {
    let lengths = if shape == "long" { 8..=8 } else { 1..=2 };
    let alphabet = format!("{LOWER}{DIGITS}");
    let values = |_| rng.distinct_words(rng.count(2..=6), lengths.clone(), &alphabet);
    let columns: Vec<Vec<String>> = (0..size.min(8)).map(values).collect();
    let row = |_| columns.iter().map(|values| rng.pick(values)).collect();
    let rows: BTreeSet<Vec<String>> = (0..size.min(20)).map(row).collect();
    let mut rows = rng.shuffled(rows);
    if let [only] = &mut rows[..] {
        only.truncate(1);
    }
    (rows,)
}

/// With one row the empty set could be taken for the only key, which the lesson leaves open.
fn validator(relation: Vec<Vec<String>>) -> bool {
    relation.len() > 1 || relation[0].len() == 1
}
