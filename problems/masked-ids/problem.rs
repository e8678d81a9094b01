use crate::kit::*;

programs!(reference, generator, validator);

fn reference(user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    let mut sets = BTreeSet::from([0_u32]);
    for pattern in &banned_id {
        let mut larger = BTreeSet::new();
        for user in (0..user_id.len()).filter(|&user| fits(&user_id[user], pattern)) {
            let bit = 1 << user;
            larger.extend(sets.iter().filter(|&set| set & bit == 0).map(|set| set | bit));
        }
        sets = larger;
    }
    sets.len()
}

fn fits(id: &str, pattern: &str) -> bool {
    id.len() == pattern.len() && id.chars().zip(pattern.chars()).all(|(a, b)| a == b || b == '*')
}

/// `size` ids that look alike, and patterns for some of them.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<String>) {
    let length = rng.count(2..=7);
    let ids = rng.distinct_words(size.min(8), length..=length + 1, "ab1");
    let mask = |id: &String| {
        let surely = rng.count(0..=id.len() - 1);
        let hide = |(at, letter)| if at == surely || rng.chance(0.7) { '*' } else { letter };
        id.char_indices().map(hide).collect()
    };
    let banned = rng.sample(&ids, rng.count(1..=ids.len()));
    (ids, banned.iter().map(mask).collect())
}

fn validator(user_id: Vec<String>, banned_id: Vec<String>) -> bool {
    banned_id.iter().all(|pattern| pattern.contains('*')) && reference(user_id, banned_id) > 0
}
