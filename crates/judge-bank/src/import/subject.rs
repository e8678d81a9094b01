//! Whose problem a text states.

use super::table::Table;
use super::{heading, html};

#[derive(Debug, PartialEq)]
pub enum Subject {
    Lesson { number: u32, title: String },
    OtherSite,
    Unknown,
}

/// What the opening heading of a BaekjoonHub README says.
pub fn subject(text: &str) -> Subject {
    match heading::title_and_lesson(text) {
        (Some(title), Some(number)) => Subject::Lesson { number, title },
        _ if heading::is_baekjoon_hubs(text) && (has_a_tier(text) || links_another_site(text)) => {
            Subject::OtherSite
        }
        _ => Subject::Unknown,
    }
}

/// Whether the table shows what a program reads and prints, not a function's calls.
pub fn is_about_standard_input(text: &str, table: &Table) -> bool {
    let has_column = |word: &str| table.rows[0].iter().any(|cell| names_stream(&cell.text, word));
    let has_section = |word: &str| text.lines().any(|line| names_stream(line, word));
    match subject(text) {
        Subject::OtherSite => true,
        _ if has_column("입력") && has_column("출력") => true,
        Subject::Lesson { .. } => false,
        Subject::Unknown => {
            has_column("출력")
                && (links_another_site(text) || has_section("입력") && has_section("출력"))
        }
    }
}

/// `입력`, `### 입력` or `예제 입력 1`, for the word `입력`.
fn names_stream(text: &str, word: &str) -> bool {
    text.contains(word) && {
        let letters = html::text(text).replace(|mark: char| !mark.is_alphabetic(), "");
        letters.trim_start_matches("예제") == word
    }
}

fn links_another_site(text: &str) -> bool {
    ["acmicpc.net", "boj.kr", "swexpertacademy.com", "goorm.io"]
        .iter()
        .any(|host| text.contains(host))
}

/// `# [Gold IV] N-Queen - 9663`
fn has_a_tier(text: &str) -> bool {
    let tier = text.split_once('[').map_or("", |(_, rest)| rest);
    ["Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby"]
        .iter()
        .any(|name| tier.starts_with(name))
}
