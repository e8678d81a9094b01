//! The JDK, for Java.

use judge_model::message;

use crate::language::jvm;
use crate::toolchain::Tools;

pub const TOOLS: Tools = Tools {
    find: jvm::toolchain::find_jdk,
    to_install: || {
        message!(
            "JDK 11 이상 (apt install default-jdk 또는 brew install openjdk)",
            "a JDK, 11 or newer (apt install default-jdk, or brew install openjdk)"
        )
    },
    oldest: Some("11"),
    self_test: r#"class Solution { public String solution(String s) { return s + "요"; } }"#,
};
