//! Code that is linked into a C, C++ or Rust solution to tell where it fails or spends its time.
//!
//! It notes stacks as addresses, which the executable's own line tables turn into lines.

mod last_words;
mod lines;
mod stacks;

use std::ffi::OsString;
use std::path::Path;

use crate::builder::{BuildError, Builder, Step};
use crate::language::{Launch, args, pattern};
use crate::{Profile, SAMPLING_TIME};

/// The probes need ELF and a linker with `--wrap`.
pub const PROFILES: &[Profile] = if cfg!(target_os = "linux") {
    &[Profile::Checked, Profile::CheckedArithmetic, Profile::Timed, Profile::Sampled]
} else {
    &[Profile::Timed]
};

const UNDEFINED: &str = include_str!("undefined.c");
const SOURCES: [(&str, &str); 5] = [
    ("trace.h", include_str!("trace.h")),
    ("trace.c", include_str!("trace.c")),
    ("sampler.c", include_str!("sampler.c")),
    ("crashes.c", include_str!("crashes.c")),
    ("undefined.c", UNDEFINED),
];

pub fn is_needed(profile: Profile) -> bool {
    matches!(profile, Profile::Checked | Profile::CheckedArithmetic | Profile::Sampled)
}

/// Compiles the profile's probe, once for each `compiler`, and gives what links it in.
pub fn link_args(builder: &mut Builder<'_>, compiler: &Path) -> Result<Vec<OsString>, BuildError> {
    let (parts, mut wrapped): (&[&str], _) = match builder.profile {
        Profile::Sampled => (&["trace.c", "sampler.c"], vec![]),
        _ => (&["trace.c", "crashes.c", "undefined.c"], vec!["main".to_owned()]),
    };
    if parts.contains(&"undefined.c") {
        let handlers = pattern(r"(?m)^HANDLER\((\w+)\)");
        let names = handlers.captures_iter(UNDEFINED);
        wrapped.extend(names.map(|name| format!("__ubsan_handle_{}", &name[1])));
    }
    let whole: String = parts.iter().map(|part| format!("#include \"{part}\"\n")).collect();
    let step = Step::running(args![compiler, "-c", "-x", "c", "-std=gnu17", "probe.c"]);
    let step = SOURCES.iter().fold(step, |step, (name, text)| step.file(name, *text));
    let object = builder.support_step(&step.file("probe.c", whole))?.join("probe.o");

    // At a fixed address, what the process notes is what the line tables hold.
    let mut link = args![object, "-no-pie", "-pthread", "-lrt"];
    link.extend(wrapped.iter().map(|name| format!("-Wl,--wrap={name}").into()));
    Ok(link)
}

/// Tells the probe, or a timed driver, what it needs to know.
pub fn prepared(launch: Launch, builder: &Builder<'_>) -> Launch {
    let (name, value) = match builder.profile {
        Profile::Judged | Profile::SiteStack => return launch,
        Profile::Timed => return launch.timed(),
        Profile::Sampled => ("JUDGE_SAMPLING_MS", SAMPLING_TIME.as_millis().to_string()),
        Profile::Checked | Profile::CheckedArithmetic => {
            ("JUDGE_MEMORY_MB", builder.memory_mb.to_string())
        }
    };
    let env = vec![(name.to_owned(), value.into())];
    Launch { env, translate_notes: stacks::to_lines, ..launch }
}
