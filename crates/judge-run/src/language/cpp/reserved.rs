//! Names that starter code cannot give to a parameter.

use judge_model::problem::Signature;

use crate::language::names::is_among;
use crate::language::native;

/// Keywords, and the names that starter code uses itself.
const WORDS: &str = "
    alignas alignof and and_eq answer asm auto bitand bitor bool break case catch char char16_t
    char32_t char8_t class co_await co_return co_yield compl concept const const_cast consteval
    constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit
    export extern false float for friend goto if inline int long mutable namespace new noexcept
    not not_eq nullptr operator or or_eq private protected public register reinterpret_cast
    requires return short signed sizeof static static_assert static_cast string struct switch
    template this thread_local throw true try typedef typeid typename typeof union unsigned using
    vector virtual void volatile wchar_t while xor xor_eq";

pub fn is_reserved(name: &str, _: &Signature) -> bool {
    is_among(name, WORDS) || native::may_be_macro(name)
}
