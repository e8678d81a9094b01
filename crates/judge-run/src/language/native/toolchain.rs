//! Finds a C or C++ compiler.

use crate::toolchain::{Toolchain, ToolchainError, ask, on_path};

pub fn find_compiler(names: &[&str]) -> Result<Toolchain, ToolchainError> {
    let program = on_path(names)?;
    let mut toolchain = Toolchain::installed_at(program.clone(), &ask(&program, &["--version"])?);
    if let Some(bin) = program.parent().filter(|bin| !bin.starts_with("/usr/bin")) {
        // A compiler from elsewhere has its own assembler, linker and system root.
        toolchain.env.push(("PATH".to_owned(), format!("{}:/usr/bin:/bin", bin.display()).into()));
        toolchain.readable.push(bin.with_file_name(ask(&program, &["-dumpmachine"])?));
    }
    Ok(toolchain)
}
