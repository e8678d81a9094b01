//! A problem's statement, and the hint at its end.

/// In English and in Korean.
pub const STATEMENTS: [&str; 2] = ["statement.md", "statement.ko.md"];
const HINT_HEADINGS: [&str; 2] = ["## Hint", "## 힌트"];

pub struct Statement {
    pub text: String,
    pub hint: Option<String>,
}

impl Statement {
    pub(crate) fn parse(markdown: &str) -> Statement {
        let mut lines = markdown.lines();
        let text: Vec<_> =
            lines.by_ref().take_while(|line| !HINT_HEADINGS.contains(&line.trim())).collect();
        let [text, hint] = [text, lines.collect()].map(|lines| lines.join("\n").trim().to_owned());
        Statement { text, hint: (!hint.is_empty()).then_some(hint) }
    }
}
