//! Finds the real programs behind a language, past version managers' shims.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, ensure};

#[derive(Clone, Default)]
pub struct Toolchain {
    /// The compiler, or the interpreter.
    pub program: PathBuf,
    pub version: String,
    /// What the sandbox must let it read.
    pub readable: Vec<PathBuf>,
    pub env: Vec<(String, OsString)>,
}

impl Toolchain {
    /// For a program in the `bin` folder of an ordinary installation.
    pub fn installed_at(program: PathBuf, version: &str) -> Toolchain {
        // Never a whole prefix, which can be the user's home.
        const PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "share"];
        let real = program.canonicalize().unwrap_or_else(|_| program.clone());
        let mut prefixes: Vec<&Path> =
            [&program, &real].iter().filter_map(|path| path.ancestors().nth(2)).collect();
        prefixes.dedup();
        prefixes.retain(|prefix| !["/", "/usr"].map(Path::new).contains(prefix));
        let readable =
            prefixes.iter().flat_map(|prefix| PARTS.map(|part| prefix.join(part))).collect();
        let version = version.lines().next().unwrap_or_default().trim().to_owned();
        Toolchain { version, readable, env: Vec::new(), program }
    }
}

/// Looks for a toolchain once in a process.
pub struct ToolchainFinder {
    find: fn() -> Result<Toolchain>,
    /// What to install.
    advice: &'static str,
    found: OnceLock<Result<Toolchain, String>>,
}

impl ToolchainFinder {
    pub const fn new(find: fn() -> Result<Toolchain>, advice: &'static str) -> ToolchainFinder {
        ToolchainFinder { find, advice, found: OnceLock::new() }
    }

    pub fn get(&self) -> Result<&Toolchain> {
        let find = || (self.find)().map_err(|error| format!("{error:#}; install {}", self.advice));
        self.found.get_or_init(find).as_ref().map_err(|message| anyhow!("{message}"))
    }
}

/// The first of `names` on the PATH.
pub fn on_path(names: &[&str]) -> Result<PathBuf> {
    // A compiler cache would need files that the sandbox hides.
    let is_wrapper = |path: &PathBuf| {
        path.canonicalize().is_ok_and(|real| real.ends_with("ccache") || real.ends_with("sccache"))
    };
    (names.iter().flat_map(which::which_all).flatten())
        .find(|path| !is_wrapper(path))
        .and_then(|path| std::path::absolute(path).ok())
        .with_context(|| format!("`{}` is not on the PATH", names[0]))
}

/// What `program` prints when it is asked about itself.
pub fn ask(program: &Path, args: &[&str]) -> Result<String> {
    let output = Command::new(program)
        .args(args)
        .stdin(Stdio::null())
        .output()
        .with_context(|| format!("cannot run {}", program.display()))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr]
        .map(|bytes| String::from_utf8_lossy(bytes).trim().to_owned());
    ensure!(
        output.status.success(),
        "{} does not work: {}",
        program.display(),
        stderr.lines().next().unwrap_or_default()
    );
    Ok(if stdout.is_empty() { stderr } else { stdout })
}

/// [`ask`], for an answer whose first `N` lines each hold one fact.
pub fn ask_lines<const N: usize>(program: &Path, args: &[&str]) -> Result<[String; N]> {
    let lines: Vec<String> = ask(program, args)?.lines().take(N).map(str::to_owned).collect();
    lines
        .try_into()
        .map_err(|lines| anyhow!("{} gave an unexpected answer: {lines:?}", program.display()))
}
