//! Kotlin's compiler, and the JDK that runs it.

use std::fs;
use std::path::PathBuf;

use super::COMPILER_JAR;
use crate::language::jvm;
use crate::toolchain::{Toolchain, ToolchainError, Tools, on_path, real_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: "Kotlin and a JDK (sdk install kotlin, brew install kotlin, or conda-forge's kotlin)",
};

/// `kotlinc` is a shell script around a jar, which the judge starts itself.
fn home() -> Result<PathBuf, ToolchainError> {
    let script = real_path(&on_path(&["kotlinc"])?)?;
    let prefix = script.ancestors().nth(2).unwrap_or(&script);
    let places = [
        prefix.to_owned(),
        prefix.join("libexec"),
        prefix.join("libexec/kotlin"),
        "/snap/kotlin/current".into(),
    ];
    (places.into_iter().find(|home| home.join(COMPILER_JAR).is_file()))
        .ok_or(ToolchainError::Incomplete { near: script, lacks: COMPILER_JAR })
}

fn find() -> Result<Toolchain, ToolchainError> {
    let home = home()?;
    let mut toolchain = jvm::toolchain::find_jdk()?;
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
