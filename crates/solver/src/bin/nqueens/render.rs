//! Boards as text.

use solver::{Board, Square};

/// A chessboard with `a1` at the bottom left, and a blank line after it.
pub(crate) fn text(board: &Board) -> String {
    let size = board.columns().len();
    let margin = size.to_string().len();
    let mut text = String::new();
    for (row, &column) in board.columns().iter().enumerate().rev() {
        let (before, after) = (usize::from(column), size - 1 - usize::from(column));
        text += &format!("{:margin$}{} ♛{}\n", row + 1, " ·".repeat(before), " ·".repeat(after));
    }
    text += &" ".repeat(margin);
    for column in 0..size as u8 {
        text += " ";
        text += Square::new(column, 0).to_string().trim_end_matches('1');
    }
    text + "\n\n"
}

pub(crate) fn json(board: &Board) -> String {
    serde_json::to_string(board.columns()).expect("numbers are valid JSON") + "\n"
}
