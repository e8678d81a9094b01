//! Finds the real programs behind a language, past version managers' shims.

mod error;
mod probe;

use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};

use judge_model::Message;

use crate::language::pattern;
pub use error::ToolchainError;
pub use probe::{all_on_path, ask, ask_facts, is_compiler_cache, is_shim, on_path, real_path};

type Result<T> = std::result::Result<T, ToolchainError>;

/// What a language needs on the machine.
#[derive(Debug)]
pub struct Tools {
    pub find: fn() -> Result<Toolchain>,
    /// What to install.
    pub to_install: fn() -> Message,
    pub sources: Sources,
    /// The oldest version that works, where one number says so.
    pub oldest: Option<&'static str>,
    /// A solution that returns its one string with "요" added.
    pub self_test: &'static str,
}

/// For each system, a command that installs a toolchain, or else its makers' page.
#[derive(Debug)]
pub struct Sources {
    pub linux: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

impl Sources {
    fn on_this_system(&self) -> &'static str {
        match std::env::consts::OS {
            "windows" => self.windows,
            "macos" => self.macos,
            _ => self.linux,
        }
    }
}

impl Tools {
    /// The machine's toolchain, unless it is too old.
    pub fn locate(&self) -> Result<Toolchain> {
        let toolchain = (self.find)()?;
        match self.oldest {
            Some(oldest) if is_older(&toolchain.version, oldest) => Err(ToolchainError::TooOld {
                program: toolchain.program,
                version: toolchain.version,
            }),
            _ => Ok(toolchain),
        }
    }
}

/// A version with no number in it is given the benefit of the doubt.
fn is_older(version: &str, oldest: &str) -> bool {
    let numbers = |text: &str| -> Option<Vec<u64>> {
        let dotted = pattern(r"\d+(\.\d+)*").find(text)?.as_str();
        dotted.split('.').map(|number| number.parse().ok()).collect()
    };
    numbers(version).is_some_and(|version| Some(version) < numbers(oldest))
}

#[derive(Clone, Default)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub program: PathBuf,
    /// What a build step that runs `program` passes before its own arguments.
    pub leading_args: Vec<OsString>,
    /// The environment variable that named it, if one did.
    pub variable: Option<&'static str>,
    pub version: String,
    /// Where a compiler that another `program` runs is installed.
    pub home: PathBuf,
    /// What the sandbox must let it read.
    pub readable: Vec<PathBuf>,
    pub env: Vec<(String, OsString)>,
}

impl Toolchain {
    /// For a program in the `bin` folder of an ordinary installation.
    pub fn installed_at(program: PathBuf, version: &str) -> Toolchain {
        let real = real_path(&program).unwrap_or_else(|_| program.clone());
        let version = version.lines().next().unwrap_or_default().trim().to_owned();
        let mut toolchain = Toolchain { version, program: program.clone(), ..Toolchain::default() };
        for prefix in [&program, &real].iter().filter_map(|path| path.ancestors().nth(2)) {
            toolchain.allow_installation(prefix);
        }
        toolchain
    }

    pub fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    pub fn is_mariadb(&self) -> bool {
        self.version.starts_with("MariaDB")
    }

    /// Never the whole `prefix`, which can be the user's home.
    pub fn allow_installation(&mut self, prefix: &Path) {
        const PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "share"];
        let is_the_systems = prefix.parent().is_none() || prefix == Path::new("/usr");
        if !is_the_systems && !self.readable.contains(&prefix.join(PARTS[0])) {
            self.readable.extend(PARTS.map(|part| prefix.join(part)));
        }
    }
}

impl fmt::Display for Toolchain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.program.display())?;
        let Some(variable) = self.variable else { return Ok(()) };
        self.leading_args.iter().try_for_each(|arg| write!(f, " {}", arg.display()))?;
        write!(f, " from {variable}")
    }
}

/// The file of the program `name` in the `bin` folder of an installation.
pub fn in_bin(prefix: &Path, name: &str) -> PathBuf {
    prefix.join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_compared_by_their_numbers() {
        for (version, oldest, is_too_old) in [
            ("Python 3.6.15", "3.8", true),
            ("Python 3.8.0rc1", "3.8", false),
            ("Python 3.10.2", "3.8", false),
            ("Java 1.8.0_412", "11", true),
            ("Java 11", "11", false),
            ("Node.js v8.17.0", "16", true),
            ("go1.18", "1.18", false),
            ("Java", "11", false),
        ] {
            assert_eq!(is_older(version, oldest), is_too_old, "{version}");
        }
    }
}
