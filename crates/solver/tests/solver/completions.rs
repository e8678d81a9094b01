//! Counts with given queens, against `bitmask`.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy as _, any, prop_assert_eq, proptest};
use proptest::sample::subsequence;
use solver::{MAX_SIZE, Puzzle, Square, Strategy};

use crate::{published, seeded, total};

/// Up to three queens anywhere, so that some attack each other.
pub(crate) fn small_puzzle() -> impl proptest::strategy::Strategy<Value = Puzzle> {
    let queens = |n| vec((0..n, 0..n).prop_map(|(column, row)| Square::new(column, row)), 0..=3);
    (1..=11u8).prop_flat_map(move |n| {
        queens(n).prop_map(move |queens| Puzzle::with_queens(n.into(), queens).unwrap())
    })
}

/// A solution of a large board with fourteen of its queens taken off.
fn large_puzzle() -> impl proptest::strategy::Strategy<Value = Puzzle> {
    (14..=MAX_SIZE, 0..14u8)
        .prop_flat_map(|(n, column)| {
            let seed = Puzzle::with_queens(n, [Square::new(column, 0)]).unwrap();
            let queens = Vec::from_iter(seed.boards().next().unwrap().queens());
            (Just(n), subsequence(queens, n as usize - 14))
        })
        .prop_map(|(n, queens)| Puzzle::with_queens(n, queens).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_strategy_agrees(puzzle in small_puzzle()) {
        let expected = total(&puzzle, Strategy::Bitmask);
        for &strategy in Strategy::ALL {
            prop_assert_eq!(total(&puzzle, strategy), expected, "{}", strategy);
        }
        prop_assert_eq!(puzzle.boards().count() as u64, expected);
    }

    #[test]
    fn square_names_round_trip(column in any::<u8>(), row in any::<u8>()) {
        let square = Square::new(column, row);
        prop_assert_eq!(square.to_string().parse::<Square>().unwrap(), square);
    }

    #[test]
    fn a_name_is_refused_or_read_as_written(text in "[a-cA-CzZ퀸 +-]{0,8}[0-9]{0,11}") {
        if let Ok(square) = text.parse::<Square>() {
            let (letters, digits) = text.split_at(text.find(char::is_numeric).unwrap());
            prop_assert_eq!(square.to_string(), letters.to_lowercase() + digits.trim_start_matches('0'));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn large_boards_agree(puzzle in large_puzzle()) {
        let expected = puzzle.boards().count() as u64;
        prop_assert_eq!(total(&puzzle, Strategy::Halves), expected);
        prop_assert_eq!(total(&puzzle, Strategy::Portable), expected);
    }
}

#[test]
fn the_completions_of_one_row_add_up() {
    for (n, row) in [(14, 3), (15, 7)] {
        let through = |column| Puzzle::with_queens(n, [Square::new(column, row)]).unwrap();
        let sum: u64 = (0..n as u8).map(|column| total(&through(column), Strategy::Halves)).sum();
        assert_eq!(sum, published(n));
    }
}

#[test]
fn squares_are_named_as_in_chess() {
    for (name, column, row) in [("a1", 0, 0), ("B4", 1, 3), ("z26", 25, 25), ("aa27", 26, 26)] {
        assert_eq!(name.parse::<Square>().unwrap(), Square::new(column, row));
    }
}
