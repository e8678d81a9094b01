//! The statement around an example table.

mod markup;

use std::sync::LazyLock;

use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

use super::heading::{self, Heading};

static BULLET: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:[-*+•]|\d+\.) +").expect("a valid pattern"));
static RULE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(길이|크기)가 ?(서로 )?(같|동일)|같은 ?(길이|크기)|서로 ?다른|중복(이|되지)? ?[없않]|정렬된|순열")
        .expect("a valid pattern")
});

/// One sentence of the constraints.
pub struct Sentence {
    pub text: String,
    /// How deep in a list it is.
    pub indent: usize,
}

/// As readable text, without what the problem file holds: the title and the examples.
pub fn statement(text: &str) -> Option<String> {
    let text = markup::to_text(&text.nfc().collect::<String>());
    let lines: Vec<_> = text.trim().lines().map(str::trim_end).collect();
    // Above this heading, BaekjoonHub describes a submission.
    let start = match lines.iter().position(|line| letters(line) == "문제설명") {
        Some(heading) => heading + 1,
        None => usize::from(heading::title_and_lesson(&text).0.is_some()),
    };
    let (mut kept, mut is_in_examples) = (Vec::new(), false);
    for &line in lines.iter().skip(start) {
        is_in_examples = heading::classify(line) == Some(Heading::Examples) && !line.contains(" #")
            || is_in_examples && (line.is_empty() || is_row(line));
        if !is_in_examples && (!line.is_empty() || kept.last() != Some(&"")) {
            kept.push(line);
        }
    }
    let is_prose = |line: &&str| !is_row(line) && !letters(line).is_empty() && !is_heading(line);
    kept.iter().any(is_prose).then(|| format!("{}\n", kept.join("\n").trim()))
}

/// The sentences under a [`statement`]'s first 제한사항, then those above it that sound like rules.
pub fn constraints(statement: &str) -> Vec<Sentence> {
    let lines: Vec<_> = statement.lines().collect();
    let is_start = |line: &&str| ["제한사항", "제한조건"].contains(&letters(line).as_str());
    let Some(start) = lines.iter().position(is_start) else { return Vec::new() };
    let is_within = |line: &&&str| !is_heading(line) && !line.starts_with("> 출처");
    let section = lines[start + 1..].iter().take_while(is_within).flat_map(|line| sentences(line));
    let story = lines[..start].iter().flat_map(|line| sentences(line));
    section.chain(story.filter(|sentence| RULE.is_match(&sentence.text))).collect()
}

fn sentences(line: &str) -> Vec<Sentence> {
    let indent = line.len() - line.trim_start().len();
    let line = BULLET.replace(line.trim(), "").replace('`', "").replace("**", "");
    let texts = line.split_inclusive("다. ").map(str::trim);
    let texts = texts.filter(|text| text.contains(char::is_alphanumeric));
    texts.map(|text| Sentence { text: text.to_owned(), indent }).collect()
}

fn is_heading(line: &str) -> bool {
    let letters = letters(line);
    let is_about_tests = ["정확성테스트", "효율성테스트"].iter().any(|it| letters.starts_with(it));
    heading::classify(line).is_some() || is_about_tests && letters.ends_with("제한사항")
}

fn is_row(line: &str) -> bool {
    line.trim().contains(['|', '\t'])
}

fn letters(line: &str) -> String {
    line.chars().filter(|letter| letter.is_alphabetic()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_readme_becomes_text_without_its_submission_and_examples() {
        let readme = "# [level 1] 탑 - 7\n### 제출 일자\n어제\n### 문제 설명\n\
            <p>탑의 <code>h</code>를\n구하세요.<br>0 <h &amp; vector<int></p><pre>a\n  b</pre>\
            <ol><li>쌓기</li><li>재기</li></ol><h5>제한사항</h5>\n\
            <ul>\n<li>h &lt; 10<sup>3</sup>\n\n<ul>\n<li>짝수입니다. 양수입니다.</li>\n</ul></li>\n</ul>\
            <h5>입출력 예</h5><table><tr><th>h</th><th>result</th></tr></table><h5>힌트</h5><p>끝</p>";
        let text = statement(readme).unwrap();
        assert_eq!(
            text,
            "탑의 h를 구하세요.\n0 <h & vector<int>\n\na\n  b\n1. 쌓기\n2. 재기\n\n### 제한사항\n\n\
             - h < 10^3\n  - 짝수입니다. 양수입니다.\n\n### 힌트\n\n끝\n"
        );
        let sentences: Vec<_> = constraints(&text).into_iter().map(|it| it.text).collect();
        assert_eq!(sentences, ["h < 10^3", "짝수입니다.", "양수입니다."]);
    }

    #[test]
    fn a_bare_table_has_no_statement() {
        for text in ["n\tresult\n1\t2", "# Sums\n입출력 예\n| n | result |\n|-|-|\n| 1 | 2 |"] {
            assert_eq!(statement(text), None, "{text}");
        }
    }
}
