//! Finds the real programs behind a language, past version managers' shims.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Debug, thiserror::Error)]
pub enum ToolchainError {
    #[error("`{0}` is not on the PATH")]
    NotOnPath(String),
    #[error("cannot run {program}: {cause}")]
    Unrunnable { program: PathBuf, cause: io::Error },
    #[error("{program} does not work: {complaint}")]
    Broken { program: PathBuf, complaint: String },
    #[error("{program} gave an unexpected answer: {lines:?}")]
    UnexpectedAnswer { program: PathBuf, lines: Vec<String> },
    #[error("there is no {lacks} near {near}")]
    Incomplete { near: PathBuf, lacks: &'static str },
}

type Result<T> = std::result::Result<T, ToolchainError>;

/// What a language needs on the machine.
#[derive(Debug)]
pub struct Tools {
    pub find: fn() -> Result<Toolchain>,
    /// What to install, and how.
    pub to_install: &'static str,
}

#[derive(Clone, Default)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub program: PathBuf,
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
        // Never a whole prefix, which can be the user's home.
        const PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "share"];
        let real = real_path(&program).unwrap_or_else(|_| program.clone());
        let mut prefixes: Vec<&Path> =
            [&program, &real].iter().filter_map(|path| path.ancestors().nth(2)).collect();
        prefixes.dedup();
        prefixes.retain(|prefix| !["/", "/usr"].map(Path::new).contains(prefix));
        let readable =
            prefixes.iter().flat_map(|prefix| PARTS.map(|part| prefix.join(part))).collect();
        let version = version.lines().next().unwrap_or_default().trim().to_owned();
        Toolchain { version, readable, program, ..Toolchain::default() }
    }
}

/// Where a program is, past any links.
pub fn real_path(program: &Path) -> Result<PathBuf> {
    dunce::canonicalize(program)
        .map_err(|cause| ToolchainError::Unrunnable { program: program.to_owned(), cause })
}

/// The first of `names` on the PATH.
pub fn on_path(names: &[&str]) -> Result<PathBuf> {
    // A compiler cache would need files that the sandbox hides.
    let is_wrapper = |path: &PathBuf| {
        real_path(path).is_ok_and(|real| real.ends_with("ccache") || real.ends_with("sccache"))
    };
    (names.iter().flat_map(which::which_all).flatten())
        .find(|path| !is_wrapper(path))
        .and_then(|path| std::path::absolute(path).ok())
        .ok_or_else(|| ToolchainError::NotOnPath(names[0].to_owned()))
}

/// What `program` prints when it is asked about itself.
pub fn ask(program: &Path, args: &[&str]) -> Result<String> {
    let output = Command::new(program)
        .args(args)
        .stdin(Stdio::null())
        .output()
        .map_err(|cause| ToolchainError::Unrunnable { program: program.to_owned(), cause })?;
    let [stdout, stderr] = [&output.stdout, &output.stderr]
        .map(|bytes| String::from_utf8_lossy(bytes).trim().to_owned());
    if !output.status.success() {
        let complaint = stderr.lines().next().unwrap_or_default().to_owned();
        return Err(ToolchainError::Broken { program: program.to_owned(), complaint });
    }
    Ok(if stdout.is_empty() { stderr } else { stdout })
}

/// [`ask`], for an answer whose first `N` lines each hold one fact.
pub fn ask_lines<const N: usize>(program: &Path, args: &[&str]) -> Result<[String; N]> {
    let lines: Vec<String> = ask(program, args)?.lines().take(N).map(str::to_owned).collect();
    lines
        .try_into()
        .map_err(|lines| ToolchainError::UnexpectedAnswer { program: program.to_owned(), lines })
}
