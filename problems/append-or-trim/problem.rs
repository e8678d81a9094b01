use crate::kit::*;

programs!(reference, generator, validator);

fn reference(arr: Vec<usize>, flag: Vec<bool>) -> Vec<usize> {
    final_list(arr, flag).unwrap_or_default()
}

/// `None` if a step removes more than there is.
fn final_list(arr: Vec<usize>, flag: Vec<bool>) -> Option<Vec<usize>> {
    let mut list = Vec::new();
    for (value, appends) in arr.into_iter().zip(flag) {
        let length =
            if appends { list.len() + 2 * value } else { list.len().checked_sub(value)? };
        list.resize(length, value);
    }
    Some(list)
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<usize>, Vec<bool>) {
    let mut length = 0;
    let step = |_| {
        let value = rng.count(1..=9);
        let appends = value > length || shape == "appends" || rng.chance(0.4);
        length = if appends { length + 2 * value } else { length - value };
        (value, appends)
    };
    (0..size.min(100)).map(step).unzip()
}

fn validator(arr: Vec<usize>, flag: Vec<bool>) -> bool {
    final_list(arr, flag).is_some()
}
