use crate::kit::*;

programs!(reference, generator);

const NAMES: [(&str, &str); 4] = [
    ("_eye", "Ophthalmologyc"),
    ("head", "Neurosurgery"),
    ("infl", "Orthopedics"),
    ("skin", "Dermatology"),
];

fn reference(code: String) -> &'static str {
    let found = NAMES.iter().find(|(ending, _)| code.ends_with(ending));
    found.map_or("direct recommendation", |(_, name)| name)
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let part = |_| match rng.chance(0.7) {
        true => rng.pick(&NAMES).0.to_owned(),
        false => rng.word(4..=4, "aeiy07_"),
    };
    ((0..size.div_ceil(4).min(5)).map(part).collect(),)
}
