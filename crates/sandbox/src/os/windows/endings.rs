//! What the exit codes of crashed processes mean. Windows has no signals.

use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_BREAKPOINT, STATUS_HEAP_CORRUPTION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_IN_PAGE_ERROR, STATUS_INTEGER_DIVIDE_BY_ZERO, STATUS_INTEGER_OVERFLOW,
    STATUS_PRIVILEGED_INSTRUCTION, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};

use crate::{Exit, Fault};

pub(crate) fn fault_of(exit: Exit) -> Option<Fault> {
    let Exit::Code(status) = exit else { return None };
    Some(match status {
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Fault::Segmentation,
        STATUS_IN_PAGE_ERROR => Fault::Bus,
        // Despite its name, the first is how `abort` ends a process.
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => Fault::Abort,
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION => Fault::IllegalInstruction,
        STATUS_BREAKPOINT => Fault::Trap,
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Fault::Arithmetic,
        _ => return None,
    })
}

/// Windows cannot limit the size of a file.
pub(crate) fn is_file_too_large(_: Exit) -> bool {
    false
}
