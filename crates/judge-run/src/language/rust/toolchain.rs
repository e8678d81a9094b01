//! `rustc`, and the C compiler that links for it.

use std::path::PathBuf;

use crate::language::native;
use crate::toolchain::{Toolchain, ToolchainError, Tools, ask, on_path};

pub const TOOLS: Tools = Tools { find, to_install: "Rust (rustup.rs) and a C linker" };

fn find() -> Result<Toolchain, ToolchainError> {
    let sysroot = PathBuf::from(ask(&on_path(&["rustc"])?, &["--print", "sysroot"])?);
    let program = sysroot.join("bin/rustc");
    let mut toolchain = Toolchain::installed_at(program.clone(), &ask(&program, &["--version"])?);
    let linker = native::toolchain::find_compiler(&["cc"])?;
    toolchain.readable.extend(linker.readable);
    toolchain.env = linker.env;
    Ok(toolchain)
}
