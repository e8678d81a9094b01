//! The Python interpreter.

use std::path::PathBuf;

use crate::toolchain::{Toolchain, ToolchainError, Tools, ask_lines, on_path};

pub const TOOLS: Tools =
    Tools { find, to_install: "Python 3.8 or newer (apt install python3, or brew install python)" };

fn find() -> Result<Toolchain, ToolchainError> {
    // Skips `sys.path[0]`, the current folder, before anything is imported from it.
    const ABOUT: &str = "import sys; del sys.path[0]; import site
print('Python', sys.version.split()[0])
for line in sys.executable, site.getuserbase(), site.getusersitepackages(): print(line)
print(':'.join(site.getsitepackages() + [sys.prefix + '/pyvenv.cfg']))";
    let [version, program, user_base, user_packages, packages] =
        ask_lines(&on_path(&["python3", "python"])?, &["-c", ABOUT])?;
    let mut toolchain = Toolchain::installed_at(program.into(), &version);
    toolchain
        .readable
        .extend(packages.split(':').chain([user_packages.as_str()]).map(PathBuf::from));
    // A fixed hash seed keeps the order of a set, and so a verdict, the same on every run.
    let env = [("PYTHONUSERBASE", user_base.as_str()), ("PYTHONHASHSEED", "0")];
    toolchain.env = env.map(|(name, value)| (name.to_owned(), value.into())).into();
    Ok(toolchain)
}
