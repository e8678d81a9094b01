//! The JDK, for Java.

use crate::language::jvm;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: jvm::toolchain::find_jdk,
    to_install: "a JDK, 11 or newer (apt install default-jdk, or brew install openjdk)",
};
