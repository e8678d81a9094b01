//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    __arglist __makeref __reftype __refvalue abstract answer as base bool break byte case catch
    char checked class const continue decimal default delegate do double else enum event explicit
    extern false finally fixed float for foreach goto if implicit in int interface internal is lock
    long namespace new null object operator out override params private protected public readonly
    ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try
    typeof uint ulong unchecked unsafe ushort using virtual void volatile while";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS)
}
