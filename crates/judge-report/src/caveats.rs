//! Why an input of the user's own is not judged as usual, in words.

use judge_model::finding::Caveat;

use super::escape::inert_line;
use super::{Locale, tr};

const VALUE_LIMIT: usize = 200;

pub fn describe(caveat: &Caveat, locale: Locale) -> String {
    inert_line(&match caveat {
        Caveat::OutOfBounds(broken) => {
            let broken = locale.say(broken);
            tr!(
                locale,
                "제한사항에 맞지 않는 입력이라 채점하지 않습니다. {broken}",
                "The input breaks the problem's constraints, so it is not judged. {broken}"
            )
        }
        Caveat::Invalid => tr!(
            locale,
            "문제의 조건에 맞지 않는 입력이라 채점하지 않습니다. 조건은 `judge show`로 볼 수 있습니다.",
            "The input breaks the problem's rules, so it is not judged. `judge show` has them."
        ),
        Caveat::Unanswered => tr!(
            locale,
            "문제의 기준 풀이나 검증기가 이 입력에 답하지 못해 채점하지 않습니다.",
            "The problem's reference or validator fails on this input, so it is not judged."
        ),
        Caveat::NoReference => tr!(
            locale,
            "기준 풀이가 없는 문제라 기댓값을 알 수 없습니다.",
            "The problem has no reference, so the expected value is unknown."
        ),
        Caveat::Disputed { saved, reference } => {
            let [saved, reference] = [saved, reference].map(|value| value.preview(VALUE_LIMIT));
            tr!(
                locale,
                "저장된 기댓값({saved})과 문제의 답({reference})이 달라 채점하지 않습니다. 틀린 쪽을 고치세요.",
                "It was saved with {saved}, but the problem's answer is {reference}, so it is not judged. Correct one of them."
            )
        }
        Caveat::Corrected { saved } => {
            let saved = saved.preview(VALUE_LIMIT);
            tr!(
                locale,
                "저장된 기댓값({saved})이 틀려서 기준 풀이의 답으로 채점합니다.",
                "The saved expected value, {saved}, is wrong, so the reference's is used."
            )
        }
    })
}
