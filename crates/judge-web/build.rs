//! Picks the editor: the bundle if `cargo xtask editor` has built it, or else the plain text area.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let bundle = Path::new("assets/editor.bundle.js");
    let editor = if bundle.exists() { bundle } else { Path::new("assets/editor.js") };
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("editor.js"), fs::read(editor)?)
}
