//! Tells when a problem's cases have changed.

use std::io::{BufWriter, Write};

use judge_model::problem::{CaseData, Problem, Recipe};

/// It changes with the cases and their limits, and not with titles, topics or statements.
pub fn revision(problem: &Problem) -> String {
    let mut hasher = blake3::Hasher::new();
    let mut out = BufWriter::new(&mut hasher);
    let written = problem.cases.iter().try_for_each(|case| {
        write!(out, "{} {} ", case.limits.time.as_millis(), case.limits.memory_mb)?;
        match &case.data {
            CaseData::Written(example) => (example.input.iter().chain([&*example.expected]))
                .try_for_each(|value| writeln!(out, "{value}")),
            CaseData::Generated(Recipe { seed, size, shape, .. }) => {
                writeln!(out, "{seed} {size} {shape}")
            }
        }
    });
    written.expect("a hasher takes every write");
    drop(out);
    hasher.update(problem.digest.as_deref().unwrap_or_default().as_bytes());
    hasher.finalize().to_hex()[..16].to_owned()
}
