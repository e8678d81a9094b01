//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    answer as break class continue do else false for fun if in interface is null object package
    return super this throw true try typealias typeof val var when while";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS) || name.bytes().all(|byte| byte == b'_')
}
