//! Compiles and installs a seccomp filter.

use std::collections::BTreeMap;
use std::io;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use crate::os::unix::check;

/// A test of one argument: its index, its width, the comparison and the value to compare with.
pub(super) type Test = (u8, SeccompCmpArgLen, SeccompCmpOp, u64);

/// Denies a call whose arguments pass all of the tests; with no tests, always.
pub(super) type Denial = (c_long, Vec<Test>);

pub(super) struct Filter(BpfProgram);

impl Filter {
    pub(super) fn new(denials: impl Iterator<Item = Denial>, errno: i32) -> io::Result<Filter> {
        compile(denials, errno).map(Filter).map_err(io::Error::other)
    }

    /// The instructions that compare with `operand`.
    pub(super) fn places_of(&self, operand: u32) -> Vec<usize> {
        (0..self.0.len()).filter(|&place| self.0[place].k == operand).collect()
    }

    pub(super) fn set_operand(&mut self, places: &[usize], operand: u32) {
        places.iter().for_each(|&place| self.0[place].k = operand);
    }

    /// The library's function would be one more part of the program for a launcher to run.
    pub(super) fn install(&self) -> io::Result<()> {
        let (len, filter) = (self.0.len() as u16, self.0.as_ptr().cast_mut().cast());
        let program = libc::sock_fprog { len, filter };
        // SAFETY: `program` describes the instructions, which have the kernel's layout.
        check(unsafe {
            libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, 0, &program)
        })
        .map(drop)
    }
}

fn compile(denials: impl Iterator<Item = Denial>, errno: i32) -> seccompiler::Result<BpfProgram> {
    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (call, tests) in denials {
        let rules = rules.entry(call).or_default();
        if !tests.is_empty() {
            let conditions = tests.into_iter().map(|(index, width, test, value)| {
                SeccompCondition::new(index, width, test, value)
            });
            rules.push(SeccompRule::new(conditions.collect::<Result<_, _>>()?)?);
        }
    }
    let (allow, deny) = (SeccompAction::Allow, SeccompAction::Errno(errno as u32));
    let architecture = TargetArch::try_from(std::env::consts::ARCH)?;
    Ok(SeccompFilter::new(rules, allow, deny, architecture)?.try_into()?)
}
