//! N-Queen's solutions, drawn.

use judge_report::tr;
use maud::{Markup, html};
use solver::Puzzle;

use crate::visit::Visit;

pub const PROBLEM: &str = "n-queen";
const LARGEST: u32 = 12;
const MOST_DRAWN: usize = 10;
/// A crown, from the corner of its square.
const QUEEN: &str = "m.2 .8h.6l.08-.5-.22 .2-.16-.32-.16 .32-.22-.2z";

pub fn draw(visit: &Visit, size: u32) -> Markup {
    let Some(puzzle) = Puzzle::new(size).ok().filter(|_| (1..=LARGEST).contains(&size)) else {
        return html! {};
    };
    let boards: Vec<_> = puzzle.boards().take(MOST_DRAWN + 1).collect();
    let caption = match boards.len() {
        0 => tr!(
            visit.locale,
            "n = {size}일 때는 놓을 방법이 없습니다",
            "No placement exists for n = {size}"
        ),
        1..=MOST_DRAWN => {
            tr!(visit.locale, "n = {size}일 때의 모든 배치", "Every placement for n = {size}")
        }
        _ => tr!(
            visit.locale,
            "n = {size}일 때의 배치 중 처음 {MOST_DRAWN}개",
            "The first {MOST_DRAWN} placements for n = {size}"
        ),
    };
    html! {
        figure.value {
            figcaption { (caption) }
            .boards {
                @if boards.is_empty() { (board(size, &[])) }
                @for solution in boards.iter().take(MOST_DRAWN) { (board(size, solution.columns())) }
            }
        }
    }
}

fn board(size: u32, columns: &[u8]) -> Markup {
    let dark_squares =
        (0..size * size).map(|at| (at % size, at / size)).filter(|(x, y)| (x + y) % 2 == 1);
    let dark: String = dark_squares.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let queens: String =
        (columns.iter().enumerate()).map(|(y, x)| format!("M{x} {y}{QUEEN}")).collect();
    html! {
        svg.board viewBox={ "0 0 " (size) " " (size) } role="img" aria-label=(format!("{columns:?}")) {
            path.dark d=(dark) {}
            path.queens d=(queens) {}
        }
    }
}
