//! The C++ compiler.

use judge_model::message;

use crate::language::native;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: || native::toolchain::find_chosen("CXX", &["g++", "c++", "clang++"]),
    to_install: || message!("GCC 10이나 Clang 12 이상", "GCC 10 or Clang 12, or newer"),
    sources: native::toolchain::SOURCES,
    oldest: None,
    self_test: r#"#include <string>
std::string solution(std::string s) { return s + "요"; }
"#,
};
