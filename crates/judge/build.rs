//! Rebuilds when the embedded problem bank changes.

fn main() {
    println!("cargo::rerun-if-changed=problems");
}
