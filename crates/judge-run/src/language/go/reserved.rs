//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    _ bool break case chan const continue default defer else fallthrough false float64 for func go
    goto if import int int64 interface map package range return select string struct switch true
    type var";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}
