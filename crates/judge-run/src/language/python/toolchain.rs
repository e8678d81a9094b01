//! The Python interpreter.

use std::path::{Path, PathBuf};

use judge_model::message;

use crate::toolchain::{Toolchain, ToolchainError, Tools, ask_facts, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || {
        message!(
            "Python 3.8 이상 (apt install python3 또는 brew install python)",
            "Python 3.8 or newer (apt install python3, or brew install python)"
        )
    },
    oldest: Some("3.8"),
    self_test: r#"def solution(s): return s + "요""#,
};

fn find() -> Result<Toolchain, ToolchainError> {
    // Skips `sys.path[0]`, the current folder, before anything is imported from it.
    const ABOUT: &str = "import sys; del sys.path[0]; import site
print('Python', sys.version.split()[0])
for line in sys.executable, getattr(sys, 'base_prefix', sys.prefix), site.getuserbase(): print(line)
for line in site.getsitepackages() + [site.getusersitepackages()]: print(line)
print(sys.prefix + '/pyvenv.cfg')";
    let ([version, program, base, user_base], packages) =
        ask_facts(&on_path(&["python3", "python"])?, &["-c", ABOUT])?;
    let mut toolchain = Toolchain::installed_at(program.into(), &version);
    // A virtual environment's interpreter can be a copy, with no link to its standard library.
    toolchain.allow_installation(Path::new(&base));
    toolchain.readable.extend(packages.into_iter().map(PathBuf::from));
    // A fixed hash seed keeps the order of a set, and so a verdict, the same on every run.
    let env = [("PYTHONUSERBASE", user_base.as_str()), ("PYTHONHASHSEED", "0")];
    toolchain.env = env.map(|(name, value)| (name.to_owned(), value.into())).into();
    Ok(toolchain)
}
