//! Numbers as people write them, and the spellings that could mean something else.

use judge_model::value::{Value, literal};

use super::table::is_padding;

/// A JSON number, which may also have a plus sign, a typeset minus, or commas between thousands.
/// An integer beyond 64 bits is [`Value::Other`].
pub fn parse(word: &str) -> Option<Value> {
    let (sign, unsigned) = match word.strip_prefix(['-', '−', '–']) {
        Some(unsigned) => ("-", unsigned),
        None => ("", word.strip_prefix('+').unwrap_or(word)),
    };
    let (whole, fraction) =
        unsigned.split_at(unsigned.find(['.', 'e', 'E']).unwrap_or(unsigned.len()));
    // `007` is more likely a string, or the tail of `1,007`, than seven.
    let is_padded = whole.len() > 1 && whole.starts_with('0');
    if is_padded || !(is_digits(whole) || has_thousands(whole)) {
        return None;
    }
    literal::parse(&[sign, &whole.replace(',', ""), fraction].concat()).ok()
}

/// Whether a word has digits but no letters, like `1,5`, `007`, `10^9`, `50%` or `{1, 2}`.
pub fn resembles_one(word: &str) -> bool {
    word.contains(char::is_numeric) && !word.contains(char::is_alphabetic)
}

/// Whether `10,200, 300` could be two numbers as well as three.
pub fn may_list_thousands(elements: &str) -> bool {
    spaced(elements).count() > 1
        && spaced(elements).any(|piece| piece.contains(','))
        && spaced(elements).all(|piece| parse(piece).is_some())
}

/// Whether the spacing is too regular for a slip, as in `1,500, 2,500`.
pub fn groups_every_number(elements: &str) -> bool {
    spaced(elements).all(|piece| piece.contains(','))
}

fn spaced(elements: &str) -> impl Iterator<Item = &str> {
    let pieces = elements.split(is_padding).filter(|piece| !piece.is_empty());
    pieces.map(|piece| piece.trim_end_matches(','))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn has_thousands(whole: &str) -> bool {
    whole.split_once(',').is_some_and(|(first, rest)| {
        is_digits(first)
            && first.len() <= 3
            && rest.split(',').all(|group| is_digits(group) && group.len() == 3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_and_thousands_are_read() {
        assert_eq!(parse("+5"), Some(Value::Int(5)));
        assert_eq!(parse("−1,234,567"), Some(Value::Int(-1_234_567)));
        assert_eq!(parse("0.5"), Some(Value::Double(0.5)));
        assert_eq!(parse("1E+3"), Some(Value::Double(1000.0)));
    }

    #[test]
    fn a_doubtful_spelling_is_no_number_but_resembles_one() {
        for word in [
            "007", "0,500", "1,5", "1234,567", "1.234,5", "1 000", ".5", "10^9", "50%", "{1, 2}",
            "--1",
        ] {
            assert_eq!((parse(word), resembles_one(word)), (None, true), "{word}");
        }
    }

    #[test]
    fn only_uneven_spacing_makes_a_list_doubtful() {
        assert!(may_list_thousands("1,500, 20"));
        for elements in ["100,200,300", "100, 200", " 100,200 ", "1,2, 300", ""] {
            assert!(!may_list_thousands(elements), "{elements}");
        }
    }
}
