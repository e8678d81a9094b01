//! Finds a C or C++ compiler.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::language::pattern;
use crate::toolchain::{
    Sources, Toolchain, ToolchainError, ask, is_compiler_cache, is_shim, on_path, real_path,
};

pub const SOURCES: Sources = Sources {
    linux: "apt install g++",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

/// Where the sandbox looks for programs unless it is told otherwise.
const SYSTEM_BINS: &[&str] = if cfg!(unix) { &["/usr/bin", "/bin"] } else { &[] };

/// The compiler that `variable` names, or else the first of `names`.
pub fn find_chosen(variable: &'static str, names: &[&str]) -> Result<Toolchain, ToolchainError> {
    let value = env::var_os(variable).unwrap_or_default();
    let Some((name, args)) = command_in(&value) else { return find_compiler(names) };
    // ccache also stands in for a compiler by a link of its name.
    let stands_in = real_path(&name).is_ok_and(|real| is_compiler_cache(&real));
    let name = name.file_name().filter(|_| stands_in).unwrap_or(name.as_os_str());
    match on_path(&[name]).and_then(|program| describe(program, args)) {
        Ok(toolchain) => Ok(Toolchain { variable: Some(variable), ..toolchain }),
        Err(cause) => Err(ToolchainError::BadVariable {
            variable,
            value: value.display().to_string(),
            cause: cause.into(),
        }),
    }
}

pub fn find_compiler(names: &[&str]) -> Result<Toolchain, ToolchainError> {
    describe(on_path(names)?, Vec::new())
}

/// A program and its arguments. Spaces part them, unless the whole is the path of a file.
fn command_in(value: &OsStr) -> Option<(PathBuf, Vec<OsString>)> {
    if Path::new(value).is_file() {
        return Some((value.into(), Vec::new()));
    }
    let value = value.to_string_lossy();
    let mut words = value.split_whitespace().skip_while(|word| is_compiler_cache(Path::new(word)));
    Some((words.next()?.into(), words.map(OsString::from).collect()))
}

fn describe(program: PathBuf, leading_args: Vec<OsString>) -> Result<Toolchain, ToolchainError> {
    let program = if is_shim(&program) { behind_shim(program)? } else { program };
    let ask_with = |flag: &str| ask(&program, &[&leading_args[..], &[flag.into()]].concat());
    let mut toolchain = Toolchain::installed_at(program.clone(), &ask_with("--version")?);
    let system_bins = SYSTEM_BINS.iter().map(Path::new);
    if let Some(bin) = program.parent().filter(|bin| system_bins.clone().all(|own| own != *bin)) {
        // A compiler from elsewhere has its own assembler, linker and system root.
        let path = env::join_paths([bin].into_iter().chain(system_bins));
        toolchain.env.extend(path.map(|path| ("PATH".to_owned(), path)));
        let machine = ask_with("-dumpmachine")?;
        toolchain.readable.extend(Path::new(&machine).file_name().map(|it| bin.with_file_name(it)));
    }
    Ok(Toolchain { leading_args, ..toolchain })
}

/// GCC tells the name that it was started by and a file deep in its prefix; Clang tells its folder.
fn behind_shim(shim: PathBuf) -> Result<PathBuf, ToolchainError> {
    let about = ask(&shim, &["-v"])?;
    let fact = |label: &str| {
        let found = pattern(&format!(r"(?m)^{label}([^\r\n]+)")).captures(&about)?;
        Some(PathBuf::from(&found[1]))
    };
    let name = fact("COLLECT_GCC=").or(shim.file_name().map(PathBuf::from)).unwrap_or_default();
    // PREFIX/libexec/gcc/TARGET/VERSION/lto-wrapper
    let gcc_bin = || Some(fact("COLLECT_LTO_WRAPPER=")?.ancestors().nth(5)?.join("bin"));
    // An absolute `name` takes the place of the folder.
    let program = fact("InstalledDir: ").or_else(gcc_bin).unwrap_or_default().join(name);
    if program.is_absolute() && program.is_file() {
        Ok(program)
    } else {
        Err(ToolchainError::OpaqueShim(shim))
    }
}
