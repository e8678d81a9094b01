//! Finds the JDK.

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use crate::language::pattern;
use crate::toolchain::{Toolchain, ToolchainError, ask, in_bin, on_path, real_path};

/// Makes a compiler's JVM print its properties.
pub const SHOW_SETTINGS: &str = "-J-XshowSettings:properties";
/// For a home with Hangul in it. Which of the two counts depends on the release.
const UTF8: [&str; 2] = ["-J-Dsun.stderr.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"];

/// The JDK, with `java` as the program.
pub fn find_jdk() -> Result<Toolchain, ToolchainError> {
    // Installers for Windows often set JAVA_HOME and leave the PATH alone.
    let java_home = env::var_os("JAVA_HOME").filter(|_| cfg!(windows));
    let in_home = java_home.map(|home| in_bin(home.as_ref(), "javac"));
    let javac = on_path(&Vec::from_iter(iter::once("javac".into()).chain(in_home)))?;
    let beside = real_path(&javac)?.ancestors().nth(2).and_then(|home| {
        let release = fs::read_to_string(home.join("release")).ok()?;
        Some((home.to_owned(), property(&release, "JAVA_VERSION")?))
    });
    // A shim, or macOS's stand-in, has to be asked.
    let (home, version) = beside.map_or_else(|| ask_home_and_version(&javac), Ok)?;
    let version = format!("Java {version}");

    // Distributions keep a JDK's settings under /etc, behind links.
    let links = ["conf", "lib"]
        .into_iter()
        .flat_map(|part| walkdir::WalkDir::new(home.join(part)))
        .flatten();
    let targets =
        links.filter(|file| file.path_is_symlink()).flat_map(|link| real_path(link.path()));
    let mut readable: Vec<PathBuf> = targets.filter(|target| !target.starts_with(&home)).collect();
    readable.push(home.clone());
    let mut toolchain = Toolchain::installed_at(in_bin(&home, "java"), &version);
    toolchain.readable.append(&mut readable);
    // conda's JDK, in PREFIX/lib/jvm, links against PREFIX/lib.
    toolchain.readable.extend(home.parent().filter(|lib| lib.ends_with("lib")).map(Path::to_owned));
    Ok(toolchain)
}

fn ask_home_and_version(javac: &Path) -> Result<(PathBuf, String), ToolchainError> {
    let settings = ask(javac, &[SHOW_SETTINGS, UTF8[0], UTF8[1], "-J-version"])?;
    let home = property(&settings, "java.home")
        .ok_or_else(|| ToolchainError::Incomplete { near: javac.to_owned(), lacks: "JDK" })?;
    let mut home = PathBuf::from(home);
    // Up to JDK 8, the runtime has a folder of its own.
    if home.ends_with("jre") {
        home.pop();
    }
    Ok((home, property(&settings, "java.version").unwrap_or_default()))
}

pub fn property(text: &str, name: &str) -> Option<String> {
    Some(pattern(&format!(r#"(?m)^\s*{name} ?= ?"?([^"\r\n]*)"#)).captures(text)?[1].to_owned())
}
