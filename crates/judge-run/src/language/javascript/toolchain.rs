//! Node.js.

use judge_model::message;

use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask_facts, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Node.js 16 이상", "Node.js 16 or newer"),
    sources: Sources {
        linux: "apt install nodejs",
        macos: "brew install node",
        windows: "winget install OpenJS.NodeJS.LTS",
    },
    oldest: Some("16"),
    self_test: r#"function solution(s) { return s + "요"; }"#,
};

const EMPTY_FILE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

fn find() -> Result<Toolchain, ToolchainError> {
    let ([version, program], _) = ask_facts(
        &on_path(&["node", "nodejs"])?,
        &["-p", r"`Node.js ${process.version}\n${process.execPath}`"],
    )?;
    let mut toolchain = Toolchain::installed_at(program.into(), &version);
    // Node.js will not start if OpenSSL's settings exist and cannot be read.
    toolchain.env.push(("OPENSSL_CONF".to_owned(), EMPTY_FILE.into()));
    Ok(toolchain)
}
