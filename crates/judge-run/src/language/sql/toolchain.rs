//! The server's program, `mysqld`.

use std::env;
use std::path::PathBuf;

use judge_model::message;

use crate::language::pattern;
use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask, on_path, real_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || {
        message!(
            "MySQL 서버 8 이상. conda-forge의 mysql-server도 됩니다",
            "MySQL Server 8 or newer, which conda-forge has too"
        )
    },
    sources: Sources {
        linux: "apt install mysql-server",
        macos: "brew install mysql",
        windows: "winget install Oracle.MySQL",
    },
    oldest: Some("8"),
    self_test: "SELECT CONCAT(s, '요') FROM words",
};

fn find() -> Result<Toolchain, ToolchainError> {
    let mut names = vec![PathBuf::from("mysqld"), PathBuf::from("mariadbd")];
    names.extend(off_the_path());
    let program = real_path(&on_path(&names)?)?;
    let about = ask(&program, &["--no-defaults", "--version"])?;
    let Some(number) = pattern(r"Ver (\d[\d.]*)").captures(&about) else {
        return Err(ToolchainError::UnexpectedAnswer { program, lines: vec![about.clone()] });
    };
    let product = if about.contains("MariaDB") { "MariaDB" } else { "MySQL" };
    let mut toolchain =
        Toolchain::installed_at(program.clone(), &format!("{product} {}", &number[1]));
    toolchain.home = program.ancestors().nth(2).unwrap_or(&program).to_owned();
    toolchain.readable.push(toolchain.home.join("sbin"));
    Ok(toolchain)
}

/// A server is no command for everyday use, so installers keep it where the PATH does not lead.
fn off_the_path() -> Vec<PathBuf> {
    let mut found: Vec<PathBuf> = match env::var_os("ProgramFiles") {
        Some(programs) => {
            let versions = PathBuf::from(programs).join("MySQL").read_dir().into_iter().flatten();
            versions.flatten().map(|version| version.path().join(r"bin\mysqld.exe")).collect()
        }
        None => ["/usr/sbin/mysqld", "/usr/local/mysql/bin/mysqld"].map(PathBuf::from).into(),
    };
    found.sort_by(|a, b| b.cmp(a));
    found
}
