use crate::kit::*;

programs!(reference, generator, validator);

type Account = [String; 2];

fn reference([id, password]: Account, db: Vec<Account>) -> &'static str {
    match db.iter().find(|[known, _]| *known == id) {
        Some([_, right]) if *right == password => "login",
        Some(_) => "wrong pw",
        None => "fail",
    }
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Account, Vec<Account>) {
    let ids = rng.distinct_words(size.min(10) + 1, 1..=size.min(15), &[LOWER, DIGITS].concat());
    let mut db: Vec<Account> =
        ids.into_iter().map(|id| [id, rng.word(1..=size.min(6), DIGITS)]).collect();
    let mut typed = rng.pick(&db);
    if rng.chance(0.5) {
        typed[1] = rng.pick(&db)[1].clone();
    }
    // The account that is dropped may be the one that was typed.
    db.pop();
    (typed, db)
}

fn validator([_, password]: Account, db: Vec<Account>) -> bool {
    password.len() <= 6
        && password.chars().all(|digit| digit.is_ascii_digit())
        && all_distinct(db.iter().map(|[id, _]| id))
}
