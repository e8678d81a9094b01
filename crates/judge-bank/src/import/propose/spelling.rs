//! One spelling for what statements write in many.

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}
pub(super) use pattern;

/// With `≤`, `"` and plain digits, and without its final stop or any space outside quotes.
/// Korean spacing varies, and the change of script marks where a name ends.
pub fn squeeze(sentence: &str) -> String {
    let ungrouped = pattern!(r"\b[1-9]\d{0,2}(?:[,']\d{3})+\b")
        .replace_all(sentence, |number: &regex_lite::Captures| number[0].replace([',', '\''], ""));
    // Two numbers or names must not run together.
    let parted = pattern!(r"(\w) +(\w)").replace_all(&ungrouped, "${1}·${2}");
    let (mut squeezed, mut is_quoted) = (String::new(), false);
    for letter in parted.chars() {
        match letter {
            '"' | '\'' | '‘' | '’' | '“' | '”' => {
                is_quoted = !is_quoted;
                squeezed.push('"');
            }
            '·' if is_quoted => squeezed.push(' '),
            _ if is_quoted => squeezed.push(letter),
            '≦' => squeezed.push('≤'),
            '＜' => squeezed.push('<'),
            '−' | '–' => squeezed.push('-'),
            _ if letter.is_whitespace() => {}
            _ => squeezed.push(letter),
        }
    }
    squeezed.trim_end_matches('.').replace("<=", "≤").replace("==", "=")
}

/// `-5`, `10^9` or `2^31-1`.
pub fn number(text: &str) -> Option<i64> {
    let parts = pattern!(r"^(-?)(\d+)(?:\^(\d+)([-+]\d+)?)?$").captures(text)?;
    let power = parts.get(3).map_or(Ok(1), |power| power.as_str().parse()).ok()?;
    let offset = parts.get(4).map_or(Ok(0), |offset| offset.as_str().parse()).ok()?;
    let size = parts[2].parse::<i64>().ok()?.checked_pow(power)?;
    (if parts[1].is_empty() { size } else { -size }).checked_add(offset)
}

/// Whether what follows may hold for some inputs only.
pub fn is_conditional(text: &str) -> bool {
    pattern!("경우|때|[라다이으]면|제외|테스트").is_match(text)
}
