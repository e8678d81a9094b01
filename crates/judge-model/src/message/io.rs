//! The system's errors, which it words only in English.

use std::io::{Error, ErrorKind};

use super::{Message, Worded};
use crate::message;

impl Worded for Error {
    fn message(&self) -> Message {
        let korean = match self.kind() {
            ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
            ErrorKind::PermissionDenied => "권한이 없습니다",
            ErrorKind::AlreadyExists => "같은 이름의 파일이 이미 있습니다",
            ErrorKind::NotADirectory => "경로 중간에 폴더가 아닌 것이 있습니다",
            ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
            ErrorKind::InvalidFilename => "이름이 너무 길거나 쓸 수 없는 이름입니다",
            ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "디스크 공간이 부족합니다",
            ErrorKind::FileTooLarge => "파일이 시스템의 크기 제한을 넘습니다",
            ErrorKind::OutOfMemory => "메모리가 부족합니다",
            ErrorKind::WouldBlock => "지금은 시스템 자원이 부족합니다",
            ErrorKind::ExecutableFileBusy => "다른 프로그램이 그 파일을 쓰고 있습니다",
            ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof => "연결이 도중에 끊겼습니다",
            _ => return message!("시스템 오류입니다 ({self})", "{self}"),
        };
        message!("{korean}", "{self}")
    }
}
