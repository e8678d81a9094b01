use crate::kit::*;

programs!(reference);

fn reference(msg: String) -> Vec<usize> {
    let mut entries: Vec<&str> = (0..26).map(|letter| &UPPER[letter..=letter]).collect();
    let (mut rest, mut numbers) = (msg.as_str(), Vec::new());
    // An entry comes after its prefixes, so the last match is the longest.
    while let Some(index) = entries.iter().rposition(|entry| rest.starts_with(entry)) {
        let length = entries[index].len();
        numbers.push(index + 1);
        entries.extend(rest.get(..=length));
        rest = &rest[length..];
    }
    numbers
}
