use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> i64 {
    let items: Vec<&str> = s.split(' ').collect();
    let kept = (0..items.len()).filter(|index| items.get(index + 1) != Some(&"Z"));
    kept.filter_map(|index| integer(items[index])).sum()
}

fn integer(item: &str) -> Option<i64> {
    item.parse()
        .ok()
        .filter(|number: &i64| (-999..=999).contains(number) && number.to_string() == item)
}

/// `size` integers, some of them cancelled. Any 28 fit the length.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let entry = |_| format!("{}{}", rng.int(-999..=999), rng.pick(&["", "", " Z"]));
    ((0..size.min(28)).map(entry).collect::<Vec<_>>().join(" "),)
}

fn validator(s: String) -> bool {
    !s.starts_with('Z')
        && !s.contains("Z Z")
        && s.split(' ').all(|item| item == "Z" || integer(item).is_some())
}
