use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|file| {
        let (head, digits) = head_and_digits(file);
        (head.to_ascii_lowercase(), digits.parse::<u32>().ok())
    });
    files
}

fn head_and_digits(file: &str) -> (&str, &str) {
    let (head, rest) = file.split_at(file.bytes().take_while(|c| !c.is_ascii_digit()).count());
    (head, &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()])
}

/// Heads and numbers come from small pools, so that many tie. Names may be `long`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.min(1000);
    let extra = if shape == "long" { 44..=46 } else { 0..=count.min(3) };
    // A position holds letters in every head, or signs in every head.
    let mut alphabets = vec!["abz"];
    alphabets.extend((0..*extra.end()).map(|_| rng.pick(&["abz", " .-"])));
    let head = |_| {
        let positions = &alphabets[..=rng.count(extra.clone())];
        positions.iter().map(|alphabet| rng.word(1..=1, alphabet)).collect::<String>()
    };
    let heads: Vec<String> = (0..count.isqrt()).map(head).collect();
    let number = |_| rng.int(0..=rng.pick(&[9, 99, 99_999]));
    let numbers: Vec<i64> = (0..=count.isqrt()).map(number).collect();
    let any_case = |c: char| if rng.chance(0.3) { c.to_ascii_uppercase() } else { c };
    let file = |_| {
        let head: String = rng.pick(&heads).chars().map(any_case).collect();
        let tail = rng.word(1..=1, "x .-") + &rng.word(extra.clone(), "aZ019 .-");
        let tail = if rng.chance(0.2) { "" } else { &tail };
        format!("{head}{:0width$}{tail}", rng.pick(&numbers), width = rng.count(1..=5))
    };
    let mut taken = BTreeSet::new();
    ((0..2 * count).map(file).filter(|file| taken.insert(file.clone())).take(count).collect(),)
}

fn validator(files: Vec<String>) -> bool {
    let is_name = |file: &String| {
        file.starts_with(char::is_alphabetic) && (1..=5).contains(&head_and_digits(file).1.len())
    };
    let comparable = |pair: &[String]| {
        let difference = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b);
        difference.is_none_or(|(a, b)| a.is_alphabetic() == b.is_alphabetic())
    };
    let heads = sorted(files.iter().map(|file| head_and_digits(file).0.to_ascii_lowercase()));
    files.iter().all(is_name) && heads.windows(2).all(comparable)
}
