//! Kotlin's compiler, and the JDK that runs it.

use std::fs;
use std::path::{Path, PathBuf};

use judge_model::message;

use super::COMPILER_JAR;
use crate::language::jvm::toolchain::{SHOW_SETTINGS, find_jdk, property};
use crate::toolchain::{
    Sources, Toolchain, ToolchainError, Tools, ask, is_shim, on_path, real_path,
};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Kotlin과 JDK", "Kotlin and a JDK"),
    sources: Sources {
        linux: "sdk install kotlin",
        macos: "brew install kotlin",
        windows: "scoop install kotlin",
    },
    oldest: None,
    self_test: r#"class Solution { fun solution(s: String): String = s.trim() + "요" }"#,
};

/// `kotlinc` is a shell script around a jar, which the judge starts itself.
fn home() -> Result<PathBuf, ToolchainError> {
    let kotlinc = on_path(&["kotlinc"])?;
    let script = real_path(&kotlinc)?;
    let prefix = script.ancestors().nth(2).unwrap_or(&script);
    let places = [
        prefix.to_owned(),
        prefix.join("libexec"),
        prefix.join("libexec/kotlin"),
        "/snap/kotlin/current".into(),
    ];
    let has_compiler = |home: &PathBuf| home.join(COMPILER_JAR).is_file();
    let home = match places.into_iter().find(has_compiler) {
        Some(home) if !is_shim(&kotlinc) => Some(home),
        _ => ask_home(&kotlinc)?.filter(has_compiler),
    };
    home.ok_or(ToolchainError::Incomplete { near: script, lacks: COMPILER_JAR })
}

/// The script starts its JVM on a jar in the home's `lib`. A dry run stops short of the compiler.
fn ask_home(kotlinc: &Path) -> Result<Option<PathBuf>, ToolchainError> {
    let settings = ask(kotlinc, &[SHOW_SETTINGS, "-J--dry-run"])?;
    let jar = property(&settings, "java.class.path").unwrap_or_default();
    Ok(Path::new(&jar).ancestors().nth(2).map(Path::to_owned))
}

fn find() -> Result<Toolchain, ToolchainError> {
    let home = home()?;
    let mut toolchain = find_jdk()?;
    // Asking the compiler takes a second. Without build.txt, the jar's size tells releases apart.
    let release = match fs::read_to_string(home.join("build.txt")) {
        Ok(build) => build.trim().to_owned(),
        Err(_) => {
            let size = home.join(COMPILER_JAR).metadata().map_or(0, |jar| jar.len());
            format!("(compiler of {size} bytes)")
        }
    };
    toolchain.version = format!("Kotlin {release} on {}", toolchain.version);
    toolchain.readable.extend([home.join("lib"), home.join("build.txt")]);
    Ok(Toolchain { home, ..toolchain })
}
