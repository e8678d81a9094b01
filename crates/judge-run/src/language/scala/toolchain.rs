//! Scala's compiler, and the JDK that runs it.

use std::path::{Path, PathBuf};

use judge_model::message;

use crate::language::jvm::toolchain::{SHOW_SETTINGS, find_jdk, property};
use crate::language::pattern;
use crate::toolchain::{
    Sources, Toolchain, ToolchainError, Tools, ask, is_shim, on_path, real_path,
};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Scala 3과 JDK", "Scala 3 and a JDK"),
    sources: Sources {
        linux: "sdk install scala",
        macos: "brew install scala",
        windows: "scoop install scala",
    },
    oldest: None,
    self_test: r#"object Solution { def solution(s: String): String = s.trim + "요" }"#,
};

/// Up to 3.4 the jars are in the first. Since, it has only a list of those in the second.
const JAR_FOLDERS: [&str; 2] = ["lib", "maven2/org/scala-lang"];
const COMPILER: &str = "scala3-compiler_3-";

/// What the compiler runs on.
pub fn compiler_class_path(home: &Path) -> Vec<PathBuf> {
    let list = home.join("lib/scala.jar");
    if list.is_file() {
        return vec![list];
    }
    let files = walkdir::WalkDir::new(home.join("lib")).min_depth(1).sort_by_file_name();
    files.into_iter().flatten().map(walkdir::DirEntry::into_path).collect()
}

/// What a solution runs on.
pub fn libraries(home: &Path) -> Vec<PathBuf> {
    ["scala3-library_3-", "scala-library-"].iter().filter_map(|name| jar(home, name)).collect()
}

/// The one whose name is `name` and a version.
fn jar(home: &Path, name: &str) -> Option<PathBuf> {
    let is_named = pattern(&format!(r"^{name}\d.*\.jar$"));
    let walk = |folder| walkdir::WalkDir::new(home.join(folder)).max_depth(3).sort_by_file_name();
    let files = JAR_FOLDERS.into_iter().flat_map(walk).flatten();
    files
        .filter(|file| is_named.is_match(&file.file_name().to_string_lossy()))
        .last()
        .map(|file| file.into_path())
}

/// `scalac` is a shell script around jars, which the judge starts itself. Gives the main one too.
fn home_and_compiler() -> Result<(PathBuf, PathBuf), ToolchainError> {
    let scalac = on_path(&["scalac"])?;
    let script = real_path(&scalac)?;
    let prefix = script.ancestors().nth(2).unwrap_or(&script);
    let with_compiler = |home: PathBuf| jar(&home, COMPILER).map(|compiler| (home, compiler));
    let found = match is_shim(&scalac) {
        true => ask_home(&scalac)?.and_then(with_compiler),
        false => [prefix.join("libexec/scala3"), prefix.join("libexec"), prefix.to_owned()]
            .into_iter()
            .find_map(with_compiler),
    };
    found.ok_or(ToolchainError::Incomplete { near: script, lacks: "scala3-compiler jar" })
}

/// A dry run stops short of the compiler.
fn ask_home(scalac: &Path) -> Result<Option<PathBuf>, ToolchainError> {
    let settings = ask(scalac, &[SHOW_SETTINGS, "-J--dry-run"])?;
    let class_path = property(&settings, "java.class.path").unwrap_or_default();
    let first_jar = std::env::split_paths(&class_path).next().unwrap_or_default();
    Ok(first_jar.ancestors().nth(2).map(Path::to_owned))
}

fn find() -> Result<Toolchain, ToolchainError> {
    let (home, compiler) = home_and_compiler()?;
    let mut toolchain = find_jdk()?;
    let name = compiler.file_stem().unwrap_or_default().to_string_lossy();
    let release = name.trim_start_matches(COMPILER);
    toolchain.version = format!("Scala {release} on {}", toolchain.version);
    toolchain.readable.extend([home.join("lib"), home.join("maven2")]);
    Ok(Toolchain { home, ..toolchain })
}
