use crate::kit::*;

programs!(reference, generator, validator);

fn reference(dice: Vec<[usize; 6]>) -> Vec<usize> {
    let (_, chosen) = ranking(&dice)[0];
    (1..=dice.len()).filter(|number| chosen >> (number - 1) & 1 == 1).collect()
}

/// The winning rolls of each choice, which is a set of bits, with the best first.
fn ranking(dice: &[[usize; 6]]) -> Vec<(Reverse<i64>, usize)> {
    // For each set of dice, in how many ways it rolls each sum.
    let mut ways = vec![vec![1]];
    for set in 1..1_usize << dice.len() {
        let (die, rest) = (dice[set.trailing_zeros() as usize], &ways[set & (set - 1)]);
        let mut sums = vec![0; rest.len() + 100];
        for face in die {
            sums[face..].iter_mut().zip(rest).for_each(|(sum, count)| *sum += count);
        }
        ways.push(sums);
    }
    let wins = |mine: usize| {
        let sums = ways[mine].iter().zip(&ways[ways.len() - 1 - mine]);
        sums.fold((0, 0), |(wins, below), (own, other)| (wins + own * below, below + other)).0
    };
    let halves = (0..ways.len()).filter(|set| 2 * set.count_ones() as usize == dice.len());
    sorted(halves.map(|set| (Reverse(wins(set)), set)))
}

/// `size` dice with any faces, or with `low` ones that often draw.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<[usize; 6]>,) {
    let most = if shape == "low" { 4 } else { 100 };
    loop {
        let die = |_| [(); 6].map(|()| rng.count(1..=most));
        let dice: Vec<_> = (0..size.clamp(2, 10) / 2 * 2).map(die).collect();
        if validator(dice.clone()) {
            return (dice,);
        }
    }
}

fn validator(dice: Vec<[usize; 6]>) -> bool {
    let has_one_best = matches!(ranking(&dice)[..], [best, second, ..] if best.0 != second.0);
    has_one_best && all_distinct(dice.into_iter().map(sorted))
}
