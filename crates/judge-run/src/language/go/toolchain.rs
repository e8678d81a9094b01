//! The `go` command.

use std::path::PathBuf;

use crate::toolchain::{Toolchain, ToolchainError, Tools, ask_lines, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: "Go 1.18 or newer (go.dev/dl, brew install go, or conda-forge's go)",
};

fn find() -> Result<Toolchain, ToolchainError> {
    let [version, root] = ask_lines(&on_path(&["go"])?, &["env", "GOVERSION", "GOROOT"])?;
    let root = PathBuf::from(root);
    let mut toolchain = Toolchain::installed_at(root.join("bin/go"), &version);
    toolchain.readable.push(root);
    Ok(toolchain)
}
