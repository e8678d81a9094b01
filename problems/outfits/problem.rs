use crate::kit::*;

programs!(reference, generator, validator);

fn reference(clothes: Vec<[String; 2]>) -> usize {
    let kinds = tally(clothes.iter().map(|[_, kind]| kind));
    kinds.values().map(|count| count + 1).product::<usize>() - 1
}

/// `size` items: of a few kinds, all of `one-kind`, or in `all-kinds` each of its own.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[String; 2]>,) {
    let count = size.min(30);
    let words = |count| rng.distinct_words(count, 1..=size.min(20), &format!("{LOWER}_"));
    let kinds = match shape.as_str() {
        "one-kind" => vec![rng.word(1..=20, LOWER); count],
        "all-kinds" => words(count),
        _ => {
            let choices = words(rng.count(1..=count));
            (0..count).map(|_| rng.pick(&choices)).collect()
        }
    };
    (words(count).into_iter().zip(kinds).map(|(name, kind)| [name, kind]).collect(),)
}

fn validator(clothes: Vec<[String; 2]>) -> bool {
    all_distinct(clothes.iter().map(|[name, _]| name))
}
