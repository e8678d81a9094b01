//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    _ abstract answer assert boolean break byte case catch char class const continue default do
    double else enum extends false final finally float for goto if implements import instanceof
    int interface long native new null package private protected public return short static
    strictfp super switch synchronized this throw throws transient true try void volatile while";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}
