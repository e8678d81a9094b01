//! `nqueens trace`, in Korean and English.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use solver::{Line, Obstacle, Square, Step, Strategy};

use crate::CANNOT_WRITE;
use crate::args::{Locale, TraceArgs};

/// `format!` with a Korean and an English template.
macro_rules! tr {
    ($locale:expr, $korean:literal, $english:literal) => {
        match $locale {
            Locale::Ko => format!($korean),
            Locale::En => format!($english),
        }
    };
}

pub(crate) fn run(args: &TraceArgs) -> Result<()> {
    let locale = args.locale.unwrap_or_else(system_locale);
    let mut search = Search {
        size: args.size as usize,
        locale,
        queens: Vec::new(),
        placements: 0,
        solutions: 0,
    };
    let (limit, mut steps) = (args.limit.unwrap_or(usize::MAX), 0);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut written = writeln!(out, "{}\n", idea(args.strategy, locale));
    solver::trace(args.size, args.strategy, |step| {
        if steps < limit && written.is_ok() {
            let depth = search.queens.len() - usize::from(step == Step::Remove);
            written = writeln!(out, "{}{}", "  ".repeat(depth), search.describe(step));
        }
        steps += 1;
        search.follow(step);
    })?;

    let Search { placements, solutions, .. } = search;
    let hidden = steps.saturating_sub(limit);
    let mut summary = tr!(
        locale,
        "\n퀸을 놓은 횟수: {placements}\n찾은 배치: {solutions}",
        "\nplacements: {placements}\nsolutions: {solutions}"
    );
    if hidden > 0 {
        summary.insert_str(
            0,
            &tr!(locale, "… 이후 {hidden}단계는 생략합니다\n", "… steps not shown: {hidden}\n"),
        );
    }
    written
        .and_then(|()| writeln!(out, "{summary}"))
        .and_then(|()| out.flush())
        .context(CANNOT_WRITE)
}

fn system_locale() -> Locale {
    let tag = sys_locale::get_locale().unwrap_or_default();
    if tag.split('-').next() == Some("ko") { Locale::Ko } else { Locale::En }
}

fn idea(strategy: Strategy, locale: Locale) -> String {
    match strategy {
        Strategy::Lines => tr!(
            locale,
            "한 행에 퀸을 하나씩 놓으면서, 칸이 앞선 퀸을 지나는 직선 위에 있는지 봅니다. a1은 x = 0, y = 0입니다.",
            "One queen a row. A square is tested against the lines through the earlier queens. a1 is x = 0, y = 0."
        ),
        Strategy::Diagonals => tr!(
            locale,
            "한 행에 퀸을 하나씩 놓으면서, columns[x], falling[x + y], rising[x - y + n - 1]을 봅니다. a1은 x = 0, y = 0입니다.",
            "One queen a row. A square is looked up in columns[x], falling[x + y] and rising[x - y + n - 1]. a1 is x = 0, y = 0."
        ),
        Strategy::Bitmask => tr!(
            locale,
            "한 행에 퀸을 하나씩 놓으면서, 공격받는 칸을 정수 세 개에 담아 행 전체를 한 번에 봅니다. 맨 오른쪽 비트가 a열입니다.",
            "One queen a row. Three words hold the attacked squares, and test a whole row at once. The rightmost bit is column a."
        ),
        _ => tr!(
            locale,
            "한 행에 퀸을 하나씩 놓으면서, 칸을 앞서 놓은 퀸과 하나씩 비교합니다.",
            "One queen a row. A square is tested against each earlier queen."
        ),
    }
}

/// The state of the search, as its steps reveal it.
struct Search {
    size: usize,
    locale: Locale,
    queens: Vec<Square>,
    placements: u64,
    solutions: u64,
}

impl Search {
    fn follow(&mut self, step: Step) {
        match step {
            Step::Place(column) => {
                self.queens.push(self.square(column));
                self.placements += 1;
            }
            Step::Remove => drop(self.queens.pop()),
            Step::Solution => self.solutions += 1,
            Step::Reject(..) | Step::Masks { .. } => {}
        }
    }

    fn square(&self, column: usize) -> Square {
        Square::new(column as u8, self.queens.len() as u8)
    }

    /// To be called before [`Self::follow`].
    fn describe(&self, step: Step) -> String {
        match step {
            Step::Place(column) => {
                let square = self.square(column);
                tr!(self.locale, "{square} 놓기", "place {square}")
            }
            Step::Remove => {
                let square = self.queens[self.queens.len() - 1];
                tr!(self.locale, "{square} 되돌리기", "take back {square}")
            }
            Step::Reject(column, obstacle) => {
                let (square, reason) = (self.square(column), self.reason(obstacle));
                tr!(self.locale, "{square} 건너뛰기: {reason}", "skip {square}: {reason}")
            }
            Step::Masks { columns, rising, falling, safe } => {
                let (row, width) = (self.queens.len() + 1, self.size);
                let [columns, rising, falling, safe] = [columns, rising, falling, safe]
                    .map(|word| format!("{:0width$b}", word % (1 << width)));
                tr!(
                    self.locale,
                    "{row}행: 열 {columns}, ↗ {rising}, ↖ {falling} → 놓을 수 있는 칸 {safe}",
                    "row {row}: columns {columns}, ↗ {rising}, ↖ {falling} → safe {safe}"
                )
            }
            Step::Solution => {
                let number = self.solutions + 1;
                let queens = Vec::from_iter(self.queens.iter().map(Square::to_string)).join(" ");
                tr!(self.locale, "{number}번째 배치 완성: {queens}", "solution {number}: {queens}")
            }
        }
    }

    fn reason(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Queen(row) => {
                let queen = self.queens[row];
                tr!(self.locale, "{queen}의 퀸이 공격합니다", "the queen on {queen} attacks it")
            }
            Obstacle::Line(line) => {
                let equation = match line {
                    Line::Vertical(c) => format!("x = {c}"),
                    Line::Horizontal(c) => format!("y = {c}"),
                    Line::Rising(c) => format!("y - x = {c}"),
                    Line::Falling(c) => format!("y + x = {c}"),
                };
                tr!(self.locale, "직선 {equation} 위에 있습니다", "it is on the line {equation}")
            }
            Obstacle::Taken { array, index } => {
                tr!(
                    self.locale,
                    "{array}[{index}] 자리가 이미 찼습니다",
                    "{array}[{index}] is taken"
                )
            }
        }
    }
}
