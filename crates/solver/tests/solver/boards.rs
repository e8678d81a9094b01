//! The listed boards.

use std::collections::BTreeSet;

use solver::{Board, Puzzle};

use crate::{UNIQUE_SOLUTIONS, published};

#[test]
fn every_solution_is_listed_once_in_order() {
    for n in 1..=10 {
        let boards: Vec<_> = Puzzle::new(n).unwrap().boards().collect();
        assert_eq!(boards.len() as u64, published(n));
        assert!(boards.is_sorted_by(|first, second| first < second));
        for board in boards {
            assert_eq!(board.columns().len(), n as usize);
            assert_eq!(Puzzle::with_queens(n, board.queens()).unwrap().clash(), None);
        }
    }
}

#[test]
fn the_images_of_the_unique_boards_are_all_solutions() {
    for (n, expected) in (1..=10).zip(UNIQUE_SOLUTIONS) {
        let unique: Vec<_> = Puzzle::unique(n).unwrap().boards().collect();
        assert_eq!(unique.len() as u64, expected);
        assert_eq!(BTreeSet::from_iter(unique.iter().flat_map(images)).len() as u64, published(n));
    }
}

fn images(board: &Board) -> Vec<Vec<u8>> {
    let (mut image, mut images) = (board.columns().to_vec(), Vec::new());
    for _ in 0..4 {
        let row_of = |column| image.iter().position(|&queen| usize::from(queen) == column);
        let transposed: Vec<_> =
            (0..image.len()).map(|column| row_of(column).unwrap() as u8).collect();
        image = transposed.iter().rev().copied().collect();
        images.extend([transposed, image.clone()]);
    }
    images
}
