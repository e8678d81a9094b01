//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    Vector _ abstract answer case catch class def do else enum export extends false final finally
    for forSome given if implicit import lazy macro match new null object override package private
    protected return sealed super then this throw trait true try type using val var while with
    yield";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}

/// `name_:` would be one word.
pub fn with_type(name: &str, ty: &str) -> String {
    format!("{name}{}: {ty}", if name.ends_with('_') { " " } else { "" })
}
