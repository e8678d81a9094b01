//! The JDK, for Java.

use judge_model::message;

use crate::language::jvm;
use crate::toolchain::{Sources, Tools};

pub const TOOLS: Tools = Tools {
    find: jvm::toolchain::find_jdk,
    to_install: || message!("JDK 11 이상", "a JDK, 11 or newer"),
    sources: Sources {
        linux: "apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
    },
    oldest: Some("11"),
    self_test: r#"class Solution { public String solution(String s) { return s + "요"; } }"#,
};
