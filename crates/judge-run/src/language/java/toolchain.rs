//! The JDK, for Java.

use crate::language::jvm;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: jvm::toolchain::find_jdk,
    to_install: "a JDK, 11 or newer (apt install default-jdk, or brew install openjdk)",
    oldest: Some("11"),
    self_test: r#"class Solution { public String solution(String s) { return s + "요"; } }"#,
};
