//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    _1 _2 _3 _4 _5 _6 _7 _8 _9 __ENCODING__ __FILE__ __LINE__ alias and answer begin break case
    class def do else elsif end ensure false for if in module next nil not or redo rescue retry
    return self super then true undef unless until when while yield";

/// Of two names that [`local_name`] would make one, the one that it changes gives way.
pub fn is_reserved(name: &str, signature: &Signature) -> bool {
    let local = local_name(name);
    let is_taken =
        signature.params.iter().any(|it| it.name != name && local_name(&it.name) == local);
    is_among(&local, WORDS) || local != name && is_taken
}

/// A name with a capital at its start would be a constant.
pub fn local_name(name: &str) -> String {
    match name.starts_with(|first: char| first.is_ascii_uppercase()) {
        true => name.to_ascii_lowercase(),
        false => name.to_owned(),
    }
}
