//! Names that starter code cannot give to a parameter.

/// The keywords of all eight languages, and the names that their starter code uses itself.
const RESERVED: &str = "
    False None NULL Self Solution True
    abstract alignas alignof and and_eq answer arguments as asm assert async auto await become bitand
    bitor bool boolean box break byte case catch chan char class compl concept const consteval
    constexpr constinit continue crate debugger decltype def default defer del delete do double dyn
    elif else enum except explicit export extends extern fallthrough false final finally float float64
    fn for friend from fun func function global go goto if impl implements import in inline instanceof
    int int64 interface is lambda let long loop macro malloc map match mod move mut mutable namespace
    native new noexcept nonlocal not not_eq null nullptr object operator or or_eq override package
    pass priv private protected pub public raise range ref register requires restrict return select
    self short signed size_t sizeof static strictfp string struct super switch synchronized template
    this throw throws trait transient true try type typealias typedef typeid typename typeof union
    unsafe unsigned unsized use using val var vector virtual void volatile when where while with xor
    xor_eq yield";

pub fn is_reserved(name: &str) -> bool {
    RESERVED.split_whitespace().any(|word| word == name)
}
