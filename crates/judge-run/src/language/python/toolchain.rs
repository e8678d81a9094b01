//! The Python interpreter.

use std::path::{Path, PathBuf};

use judge_model::message;

use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, all_on_path, ask_facts};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Python 3.8 이상", "Python 3.8 or newer"),
    sources: Sources {
        linux: "apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
    oldest: Some("3.8"),
    self_test: r#"def solution(s): return s + "요""#,
};

/// On Windows, `py` finds a Python that was installed without a change to the PATH.
const NAMES: &[&str] =
    if cfg!(windows) { &["python", "python3", "py"] } else { &["python3", "python"] };

/// Skips `sys.path[0]`, the current folder, before anything is imported from it. It is one line,
/// since a shim on Windows is a batch file.
const ABOUT: &str = "import sys; del sys.path[0]; import site; \
    facts = ['Python ' + sys.version.split()[0], sys.executable]; \
    facts += [getattr(sys, 'base_prefix', sys.prefix), site.getuserbase()]; \
    facts += site.getsitepackages() + [site.getusersitepackages(), sys.prefix + '/pyvenv.cfg']; \
    text = chr(10).join(facts); \
    getattr(sys.stdout, 'buffer', sys.stdout).write(text.encode('utf-8'))";

fn find() -> Result<Toolchain, ToolchainError> {
    let answer = |program: PathBuf| {
        let answer = ask_facts(&program, &["-c", ABOUT]);
        (answer.is_ok() || !is_store_alias(&program)).then_some(answer)
    };
    let ([version, program, base, user_base], packages) = all_on_path(NAMES)
        .find_map(answer)
        .unwrap_or_else(|| Err(ToolchainError::NotOnPath(NAMES[0].to_owned())))?;
    let mut toolchain = Toolchain::installed_at(program.into(), &version);
    // A virtual environment's interpreter can be a copy, with no link to its standard library.
    toolchain.allow_installation(Path::new(&base));
    toolchain.readable.extend(packages.into_iter().map(PathBuf::from));
    // A fixed hash seed keeps the order of a set, and so a verdict, the same on every run.
    let env = [("PYTHONUSERBASE", user_base.as_str()), ("PYTHONHASHSEED", "0")];
    toolchain.env = env.map(|(name, value)| (name.to_owned(), value.into())).into();
    Ok(toolchain)
}

/// Until Python is installed from the Microsoft Store, this `python` only advertises it.
fn is_store_alias(program: &Path) -> bool {
    program.parent().is_some_and(|folder| folder.ends_with("WindowsApps"))
}
