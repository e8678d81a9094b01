//! Headings: the one that names the problem, and the ones that start sections.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::html;

/// `# [level 2] N-Queen - 12952`
static BAEKJOON_HUB: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\[([^\]]*)\] ?(.+) [-–－] (\d+)$").expect("a valid pattern"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Examples,
    Other,
}

/// What the text's opening `# heading` says, if it has one.
pub fn title_and_lesson(text: &str) -> (Option<String>, Option<u32>) {
    let first_line = first_line(text);
    let words: Vec<_> = first_line.split_whitespace().collect();
    let title = match words.split_first() {
        Some((&"#", title)) if classify(first_line) == Some(Heading::Other) => title.join(" "),
        _ => return (None, None),
    };
    let Some(parts) = BAEKJOON_HUB.captures(&title) else {
        return ((!title.is_empty()).then_some(title), None);
    };
    // The extension heads other sites' problems alike, and their numbers are not lessons.
    let level = parts[1].to_lowercase();
    let is_programmers =
        level.starts_with("level") || level.starts_with("lv") || text.contains("programmers.co.kr");
    (Some(parts[2].to_owned()), parts[3].parse().ok().filter(|_| is_programmers))
}

/// Whether the text opens as BaekjoonHub's READMEs do, on any site.
pub fn is_baekjoon_hubs(text: &str) -> bool {
    let words: Vec<_> = first_line(text).split_whitespace().collect();
    matches!(words.split_first(), Some((&"#", title)) if BAEKJOON_HUB.is_match(&title.join(" ")))
}

fn first_line(text: &str) -> &str {
    text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default()
}

/// The heading that a line is, in HTML, Markdown or plain text.
pub fn classify(line: &str) -> Option<Heading> {
    let line = line.trim();
    if line.contains("입출력") {
        let words: String =
            html::text(line).chars().filter(|letter| letter.is_alphabetic()).collect();
        match words.as_str() {
            "입출력예" | "입출력예제" | "입출력예시" | "예제입출력" => {
                return Some(Heading::Examples);
            }
            words if words.starts_with("입출력") && words.ends_with("설명") => {
                return Some(Heading::Other);
            }
            _ => {}
        }
    }
    let is_markdown = line.starts_with('#') && line.trim_start_matches('#').starts_with(is_blank);
    let is_html = matches!(line.as_bytes(), [b'<', b'h' | b'H', b'1'..=b'6', ..]);
    (is_markdown || is_html).then_some(Heading::Other)
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() && character != '\t'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_heading_gives_title_and_lesson() {
        for (text, title, lesson) in [
            ("# [level 2] N-Queen - 12952 \n", Some("N-Queen"), Some(12952)),
            (
                "\n#\u{2005}[level\u{2005}1]\u{2005}두\u{2005}수\u{2005}-\u{2005}7",
                Some("두 수"),
                Some(7),
            ),
            ("# [Lv.3] [1차] 가 - 나 - 15", Some("[1차] 가 - 나"), Some(15)),
            ("# [unrated] 합 - 8\nhttps://school.programmers.co.kr/", Some("합"), Some(8)),
            ("# [Gold IV] N-Queen - 9663", Some("N-Queen"), None),
            ("# [level 1] 합 - 99999999999", Some("합"), None),
            ("# My sums", Some("My sums"), None),
            ("# 입출력 예", None, None),
            ("#\tn\tresult", None, None),
            ("", None, None),
        ] {
            assert_eq!(title_and_lesson(text), (title.map(str::to_owned), lesson), "{text}");
        }
    }

    #[test]
    fn the_examples_heading_has_many_forms() {
        for line in [
            "<h5>입출력 예</h5>",
            "<h3 style=\"color: red\">예제&nbsp;입출력</h3>",
            "<p><strong>[입출력 예제]</strong></p>",
            "### 입출력\u{2005}예",
            "**입출력 예 #1**",
        ] {
            assert_eq!(classify(line), Some(Heading::Examples), "{line}");
        }
        for line in ["<h5>입출력 예 설명</h5>", "입출력 예에 대한 설명", "## Notes"]
        {
            assert_eq!(classify(line), Some(Heading::Other), "{line}");
        }
        assert_eq!(classify("<p>입출력 예를 보세요.</p>"), None);
    }
}
