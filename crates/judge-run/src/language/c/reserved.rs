//! Names that starter code cannot give to a parameter.

use judge_model::problem::{Param, Signature};

use super::length_names;
use crate::language::names::is_among;
use crate::language::native;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    answer asm auto bool break case char const continue default do double else enum extern false
    float for goto if inline int long register restrict return short signed size_t sizeof static
    struct switch true typedef typeof union unsigned void volatile while";

pub fn is_reserved(name: &str, signature: &Signature) -> bool {
    let is_length_of = |array: &Param| length_names(array).any(|length| length == name);
    is_among(name, WORDS) || native::may_be_macro(name) || signature.params.iter().any(is_length_of)
}
