//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the variants that a parameter would be taken for.
const WORDS: &str = "
    Err None Ok Self Some _ abstract as async await become box break const continue crate do dyn
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use
    virtual where while yield";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}
