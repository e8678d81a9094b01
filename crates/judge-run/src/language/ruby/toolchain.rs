//! The Ruby interpreter.

use judge_model::message;

use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask_facts, on_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!("Ruby 3.0 이상", "Ruby 3.0 or newer"),
    sources: Sources {
        linux: "apt install ruby",
        macos: "brew install ruby",
        windows: "winget install RubyInstallerTeam.Ruby.3.4",
    },
    oldest: Some("3.0"),
    self_test: r#"def solution(s) = s + "요""#,
};

/// It has no double quotes, since a shim on Windows is a batch file.
const ABOUT: &str = "puts 'Ruby ' + RUBY_VERSION, RbConfig.ruby.encode('utf-8')";

fn find() -> Result<Toolchain, ToolchainError> {
    let args = ["--disable-gems", "-rrbconfig", "-e", ABOUT];
    let ([version, program], _) = ask_facts(&on_path(&["ruby"])?, &args)?;
    Ok(Toolchain::installed_at(program.into(), &version))
}
