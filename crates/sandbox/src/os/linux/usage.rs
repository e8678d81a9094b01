//! The time and memory of running processes, from /proc.

use std::fs;
use std::time::Duration;

use crate::os::Usage;

pub(crate) fn process_usage(pid: libc::pid_t) -> Usage {
    read_stat(pid).map_or_else(Usage::default, |(_, usage)| usage)
}

pub(crate) fn group_usage(group: libc::pid_t) -> Usage {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| read_stat(entry.file_name().to_str()?.parse().ok()?))
        .filter_map(|(its_group, usage)| (its_group == group).then_some(usage))
        .sum()
}

/// A process's group, and its usage with that of the children that it has waited for.
fn read_stat(pid: libc::pid_t) -> Option<(libc::pid_t, Usage)> {
    let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
    // The second field is the command in parentheses, and may hold any byte.
    let after_command = stat.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<&str> = std::str::from_utf8(after_command).ok()?.split_whitespace().collect();
    // Numbered as in proc_pid_stat(5).
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    // SAFETY: no memory is involved.
    let [ticks_a_second, page_bytes] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let usage = Usage {
        cpu_time: Duration::from_millis(ticks * 1000 / ticks_a_second),
        memory_bytes: field(24)? * page_bytes,
    };
    Some((field(5)? as libc::pid_t, usage))
}
