//! The system that a package is for.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::workspace;

pub struct Platform {
    /// `None` for this machine's.
    triple: Option<String>,
    pub arch: String,
    pub os: &'static str,
}

impl Platform {
    pub fn host() -> Platform {
        Platform { triple: None, arch: ARCH.to_owned(), os: OS }
    }

    pub fn of_triple(triple: &str) -> Result<Platform> {
        let parts: Vec<&str> = triple.split('-').collect();
        let (_, os) = [("linux", "linux"), ("darwin", "macos"), ("windows", "windows")]
            .into_iter()
            .find(|(part, _)| parts.contains(part))
            .with_context(|| format!("{triple} is no target for Linux, macOS or Windows"))?;
        Ok(Platform { triple: Some(triple.to_owned()), arch: parts[0].to_owned(), os })
    }

    pub fn is_host(&self) -> bool {
        (&*self.arch, self.os) == (ARCH, OS)
    }

    /// What `cargo rustc` and `maturin build` both take. Flags after `--` reach only the last
    /// crate, so the libraries of an ordinary release build serve here too.
    pub fn build_args(&self) -> Vec<&str> {
        let mut args = vec!["--release", "--locked"];
        args.extend(self.triple.iter().flat_map(|triple| ["--target", triple]));
        args.extend(["--", "-C", "strip=symbols"]);
        if self.os != "macos" {
            // Then neither an old glibc nor a missing Visual C++ runtime stops it.
            args.extend(["-C", "target-feature=+crt-static"]);
        }
        if self.os == "linux" {
            // It saves 2 MB, and needs glibc 2.36 to build.
            args.extend(["-C", "link-arg=-Wl,-z,pack-relative-relocs"]);
        }
        args
    }

    /// Builds a package's program, and gives its path.
    pub fn build(&self, package: &str, program: &str) -> Result<PathBuf> {
        let select = ["rustc", "--package", package, "--bin", program];
        workspace::succeed(workspace::cargo().args(select).args(self.build_args()))?;
        let mut path = workspace::target()?;
        path.extend(self.triple.as_deref().into_iter().chain(["release", program]));
        Ok(path.with_extension(if self.os == "windows" { "exe" } else { "" }))
    }
}
