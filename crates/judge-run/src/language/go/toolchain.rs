//! The `go` command.

use std::path::PathBuf;

use judge_model::message;

use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask_facts, in_bin, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Go 1.18 이상", "Go 1.18 or newer"),
    sources: Sources {
        linux: "apt install golang-go",
        macos: "brew install go",
        windows: "winget install GoLang.Go",
    },
    oldest: Some("1.18"),
    self_test: r#"func solution(s string) string { return s + "요" }"#,
};

fn find() -> Result<Toolchain, ToolchainError> {
    let ([version, root], _) = ask_facts(&on_path(&["go"])?, &["env", "GOVERSION", "GOROOT"])?;
    let root = PathBuf::from(root);
    let mut toolchain = Toolchain::installed_at(in_bin(&root, "go"), &version);
    toolchain.readable.push(root);
    Ok(toolchain)
}
