use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String, pat: String) -> String {
    let start = my_string.rfind(&pat).expect("the pattern occurs");
    my_string[..start + pat.len()].to_owned()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String, String) {
    let length = size.clamp(5, 20);
    // Few letters, so that the pattern often occurs again.
    let text = rng.word(length..=length, "abA");
    let width = rng.count(1..=size.min(5));
    let start = rng.count(0..=length - width);
    let pat = text[start..start + width].to_owned();
    (text, pat)
}

fn validator(my_string: String, pat: String) -> bool {
    my_string.contains(&pat)
}
