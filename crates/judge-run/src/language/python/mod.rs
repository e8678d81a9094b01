//! Python 3, with the packages that its interpreter has.

use std::convert::identity;
use std::path::PathBuf;

use judge_model::problem::Signature;

use super::{Language, Launch, Wire, args, placeholder};
use crate::builder::{BuildError, Builder, Step};
use crate::toolchain::{Toolchain, ToolchainError, ask_lines, on_path};

pub static PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    line_comment: "#",
    comments_and_literals: r#"#.*|"""(?s:.*?)(?:"""|$)|'''(?s:.*?)(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"#,
    reads_input: r"\binput\s*\(|\bstdin\.read\w*\s*\(|\bopen\(0\b",
    out_of_memory: &["MemoryError"],
    find_toolchain: find,
    to_install: "Python 3.8 or newer (apt install python3, or brew install python)",
    starter,
    build,
    tidy_trace: identity,
};

const DRIVER: &str = include_str!("driver.py");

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

fn starter(signature: &Signature) -> String {
    let value = placeholder(signature.returns, ["[]", "''", "True", "0", "0"]);
    format!(
        "def solution({}):\n    answer = {value}\n    return answer\n",
        signature.list(|param| param.name.clone())
    )
}

fn build(builder: &mut Builder<'_>) -> Result<Launch, BuildError> {
    let file = PYTHON.submission_file();
    // The file is UTF-8 by now, whatever its first lines say; tracebacks would believe them.
    let mut lines: Vec<String> = builder.source.text.splitn(3, '\n').map(str::to_owned).collect();
    for line in lines.iter_mut().take(2).filter(|line| line.trim_start().starts_with('#')) {
        *line = line.replace("coding", "");
    }
    let folder =
        builder.step(&Step::default().file("driver.py", DRIVER).file(&file, lines.join("\n")))?;
    let args = args!["-B", "-X", "utf8", folder.join("driver.py"), folder.join(file)];
    Ok(Launch::new(builder.toolchain.program.clone(), args, Wire::Json))
}
