//! The C compiler.

use judge_model::message;

use crate::language::native;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: || native::toolchain::find_chosen("CC", &["gcc", "cc", "clang"]),
    to_install: || message!("GCC나 Clang", "GCC or Clang"),
    sources: native::toolchain::SOURCES,
    oldest: None,
    self_test: r#"#include <stdlib.h>
#include <string.h>
char* solution(const char* s) { return strcat(strcpy(malloc(strlen(s) + 4), s), "요"); }
"#,
};
