use crate::kit::*;

programs!(reference, generator, validator);

fn reference(seoul: Vec<String>) -> String {
    format!("김서방은 {}에 있다", seoul.iter().take_while(|name| *name != "Kim").count())
}

/// `size` names, with "Kim" anywhere or `last`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let (others, letters) = (size.min(1000) - 1, [LOWER, UPPER].concat());
    let names = std::iter::repeat_with(|| rng.word(1..=size.min(20), &letters));
    let mut seoul: Vec<String> = names.filter(|name| name != "Kim").take(others).collect();
    seoul.insert(if shape == "last" { others } else { rng.count(0..=others) }, "Kim".into());
    (seoul,)
}

fn validator(seoul: Vec<String>) -> bool {
    seoul.iter().filter(|name| *name == "Kim").count() == 1
}
