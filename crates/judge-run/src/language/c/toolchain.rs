//! The C compiler.

use crate::language::native;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: || native::toolchain::find_compiler(&["gcc", "cc", "clang"]),
    to_install: "GCC or Clang (apt install gcc, or xcode-select --install)",
};
