//! The .NET SDK. Only its host, its compiler and its reference assemblies are used.

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use judge_model::message;

use crate::language::pattern;
use crate::toolchain::{Sources, Toolchain, ToolchainError, Tools, ask, on_path, real_path};

pub const TOOLS: Tools = Tools {
    find,
    to_install: || message!(".NET SDK 8 이상", "the .NET SDK, 8 or newer"),
    sources: Sources {
        linux: "https://dot.net/download",
        macos: "brew install dotnet",
        windows: "winget install Microsoft.DotNet.SDK.10",
    },
    oldest: Some("8"),
    self_test: r#"public class Solution { public string solution(string s) { return s + "요"; } }"#,
};

/// Within the SDK's own folder, which is the toolchain's home.
pub const COMPILER: &str = "Roslyn/bincore/csc.dll";

const ENV: [(&str, &str); 8] = [
    // No ICU is needed, and text compares alike on every machine.
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY", "0"),
    // These need sockets and shared memory, which the sandbox denies.
    ("DOTNET_EnableDiagnostics", "0"),
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_LTTNG", "0"),
    // These cost more than a short process gains.
    ("DOTNET_gcServer", "0"),
    ("DOTNET_gcConcurrent", "0"),
    ("DOTNET_TieredPGO", "0"),
];

fn find() -> Result<Toolchain, ToolchainError> {
    let host = format!("dotnet{}", env::consts::EXE_SUFFIX);
    let in_root = env::var_os("DOTNET_ROOT").map(|root| Path::new(&root).join(&host));
    let dotnet = on_path(&Vec::from_iter(iter::once("dotnet".into()).chain(in_root)))?;
    let beside = real_path(&dotnet)?.parent().and_then(|root| newest_sdk(&root.join("sdk")));
    // A shim or a wrapper has to be asked.
    let home = match beside {
        Some(sdk) => Some(sdk),
        None => ask_sdks_folder(&dotnet)?.and_then(|sdks| newest_sdk(&sdks)),
    };
    let home = home.ok_or(ToolchainError::Incomplete { near: dotnet, lacks: ".NET SDK" })?;
    let root = root_of(&home);
    let version = format!(".NET SDK {}", home.file_name().unwrap_or_default().display());
    let mut readable = vec![root.to_owned()];
    // It does not start without /proc/self/maps, and no rule can name a process that is yet to be.
    readable.extend(cfg!(target_os = "linux").then(|| PathBuf::from("/proc")));
    // conda's, in PREFIX/lib/dotnet, links against PREFIX/lib.
    readable.extend(root.parent().filter(|lib| lib.ends_with("lib")).map(Path::to_owned));
    let env = ENV.map(|(name, value)| (name.to_owned(), value.into())).into();
    let program = root.join(host);
    Ok(Toolchain { program, version, home, readable, env, ..Toolchain::default() })
}

/// The folder of the assemblies to compile against: those of the runtime that came with the SDK.
pub fn references(toolchain: &Toolchain) -> Result<PathBuf, ToolchainError> {
    let packs = root_of(&toolchain.home).join("packs/Microsoft.NETCore.App.Ref");
    let major = major_version(toolchain);
    let in_pack = |pack: &Path| pack.join(format!("ref/net{major}.0"));
    (newest(&packs, |pack| in_pack(pack).is_dir()).map(|pack| in_pack(&pack)))
        .ok_or(ToolchainError::Incomplete { near: packs, lacks: "targeting pack" })
}

pub fn major_version(toolchain: &Toolchain) -> u64 {
    numbers(&toolchain.home).first().copied().unwrap_or_default()
}

fn root_of(sdk: &Path) -> &Path {
    sdk.ancestors().nth(2).unwrap_or(sdk)
}

/// Each line of the answer reads `VERSION [FOLDER]`.
fn ask_sdks_folder(dotnet: &Path) -> Result<Option<PathBuf>, ToolchainError> {
    let sdks = ask(dotnet, &["--list-sdks"])?;
    Ok(pattern(r"\[(.*)\]").captures(&sdks).map(|sdk| PathBuf::from(&sdk[1])))
}

fn newest_sdk(sdks: &Path) -> Option<PathBuf> {
    newest(sdks, |sdk| sdk.join(COMPILER).is_file())
}

/// Among folders that are named by their versions.
fn newest(parent: &Path, is_whole: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    let folders = fs::read_dir(parent).ok()?.flatten().map(|entry| entry.path());
    folders.filter(|folder| is_whole(folder)).max_by_key(|folder| numbers(folder))
}

fn numbers(folder: &Path) -> Vec<u64> {
    let version = folder.file_name().unwrap_or_default().to_string_lossy();
    version.split(['.', '-']).map_while(|number| number.parse().ok()).collect()
}
