//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    False None True __debug__ and answer as assert async await break class continue def del elif
    else except finally for from global if import in is lambda nonlocal not or pass raise return
    try while with yield";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}
