//! `rustc`, and the C compiler that links for it.

use std::path::PathBuf;

use judge_model::message;

use crate::language::{args, native};
use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask, in_bin, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Rust와 C 링커", "Rust and a C linker"),
    sources: Sources {
        linux: "rustup.rs",
        macos: "rustup.rs",
        windows: "winget install Rustlang.Rustup",
    },
    oldest: None,
    self_test: r#"pub fn solution(s: String) -> String { s + "요" }"#,
};

fn find() -> Result<Toolchain, ToolchainError> {
    let sysroot = PathBuf::from(ask(&on_path(&["rustc"])?, &["--print", "sysroot"])?);
    let program = in_bin(&sysroot, "rustc");
    let mut toolchain = Toolchain::installed_at(program.clone(), &ask(&program, &["--version"])?);
    // There rustc finds Visual Studio's linker, or brings its own.
    if cfg!(windows) {
        return Ok(toolchain);
    }
    // As with Cargo, CC does not choose the linker.
    let linker = native::toolchain::find_compiler(&["cc", "gcc", "clang"])?;
    toolchain.leading_args = args!["-C", format!("linker={}", linker.program.display())];
    toolchain.readable.extend(linker.readable);
    toolchain.env = linker.env;
    Ok(toolchain)
}

/// The C compiler that [`find`] chose.
pub fn linker(toolchain: &Toolchain) -> PathBuf {
    let mut args = toolchain.leading_args.iter().filter_map(|arg| arg.to_str());
    args.find_map(|arg| arg.strip_prefix("linker=")).unwrap_or("cc").into()
}
