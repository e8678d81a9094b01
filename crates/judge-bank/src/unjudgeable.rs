//! The site's lessons that no offline judge can take.

use judge_model::{Message, message};

use crate::locate::Listing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// `solution` is handed a function of the site's to call.
    Interactive,
    /// It has no input, only blanks in code that the site supplies.
    OnlyBlanks,
}

pub static UNJUDGEABLE: [(Listing, Obstacle); 3] = [
    (
        Listing {
            id: "blanks-print-values", title: "[PCCE 기출문제] 1번 / 출력", lesson: 250133
        },
        Obstacle::OnlyBlanks,
    ),
    (
        Listing {
            id: "blanks-print-lines",
            title: "[PCCE 기출문제] 1번 / 문자 출력",
            lesson: 340207,
        },
        Obstacle::OnlyBlanks,
    ),
    (Listing { id: "number-baseball", title: "숫자 야구", lesson: 451808 }, Obstacle::Interactive),
];

impl Obstacle {
    pub fn of(lesson: u32) -> Option<Obstacle> {
        UNJUDGEABLE.iter().find(|(listing, _)| listing.lesson == lesson).map(|(_, it)| *it)
    }

    pub fn describe(self) -> Message {
        match self {
            Obstacle::Interactive => message!(
                "사이트가 넘겨주는 함수를 호출하며 푸는 인터랙티브 문제입니다",
                "it is interactive: the solution calls a function that the site hands it"
            ),
            Obstacle::OnlyBlanks => message!(
                "입력 없이 사이트가 주는 코드의 빈칸만 채우는 문제입니다",
                "it has no input, only blanks to fill in code that the site supplies"
            ),
        }
    }
}
