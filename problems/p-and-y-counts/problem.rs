use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> bool {
    s.matches(['p', 'P']).count() == s.matches(['y', 'Y']).count()
}

/// `size` letters, most of them the two that count.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    (rng.word(size.min(50)..=size.min(50), "pPyYoQz"),)
}
