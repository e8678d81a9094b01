//! Why a command could not do its work.
//!
//! Nothing that has only English converts to a [`Failure`], so `?` cannot let such an error through.

use std::io;

use judge_model::{Message, Worded, message};
use judge_report::errors;

pub type Result<T, E = Failure> = std::result::Result<T, E>;

pub enum Failure {
    /// The reader of standard output has left, which needs no message.
    BrokenPipe,
    Said(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Failure {
        Failure::Said(message)
    }
}

/// Of writing a report. Any other input or output names its file, in a [`Message`].
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Failure {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            return Failure::BrokenPipe;
        }
        Failure::Said(message!(
            "결과를 출력할 수 없습니다: {cause}\n출력을 보내는 곳을 확인하세요",
            "cannot write the output: {cause}\ncheck where it is redirected",
            cause
        ))
    }
}

impl From<judge_engine::Error> for Failure {
    fn from(error: judge_engine::Error) -> Failure {
        Failure::Said(errors::message(&error))
    }
}

impl From<judge_bank::Error> for Failure {
    fn from(error: judge_bank::Error) -> Failure {
        Failure::Said(error.message())
    }
}

impl From<judge_history::Error> for Failure {
    fn from(error: judge_history::Error) -> Failure {
        Failure::Said(error.message())
    }
}

impl From<judge_run::Error> for Failure {
    fn from(error: judge_run::Error) -> Failure {
        Failure::Said(error.message())
    }
}

/// Returns a failure, worded as by [`message!`].
macro_rules! fail {
    ($($words:tt)*) => {
        return Err(judge_model::message!($($words)*).into())
    };
}
pub(super) use fail;
