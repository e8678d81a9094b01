//! A name as the words in it, however it was typed or stored.

use unicode_normalization::UnicodeNormalization;

/// Lower-case runs of digits, of Latin letters or of other letters. NFKC undoes BaekjoonHub's
/// full-width punctuation and macOS's decomposed Hangul.
pub fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for character in name.nfkc().flat_map(char::to_lowercase) {
        let continues = previous.is_alphanumeric()
            && previous.is_numeric() == character.is_numeric()
            && previous.is_ascii() == character.is_ascii();
        match words.last_mut() {
            _ if !character.is_alphanumeric() => {}
            Some(word) if continues => word.push(character),
            _ => words.push(character.into()),
        }
        previous = character;
    }
    words
}
