//! What can be wrong with a toolchain.

use std::io;
use std::path::PathBuf;

use judge_model::{Message, Worded, message};

use super::Tools;

#[derive(Debug)]
pub enum ToolchainError {
    NotOnPath(String),
    Unrunnable { program: PathBuf, cause: io::Error },
    Broken { program: PathBuf, complaint: String },
    Silent { program: PathBuf, seconds: u64 },
    UnexpectedAnswer { program: PathBuf, lines: Vec<String> },
    Incomplete { near: PathBuf, lacks: &'static str },
    TooOld { program: PathBuf, version: String },
    OpaqueShim(PathBuf),
    BadVariable { variable: &'static str, value: String, cause: Box<ToolchainError> },
    FailsSelfTest { toolchain: String, has_address_limit: bool, output: Message },
}

impl ToolchainError {
    /// Whether there is no toolchain at all, rather than one that does not work.
    pub fn is_missing(&self) -> bool {
        matches!(self, ToolchainError::NotOnPath(_))
    }

    /// The tail of the message, unless that has a next step of its own.
    pub(crate) fn remedy(&self, tools: &Tools) -> Option<Message> {
        if matches!(self, ToolchainError::BadVariable { .. } | ToolchainError::FailsSelfTest { .. })
        {
            return None;
        }
        let (tools, source) = ((tools.to_install)(), tools.sources.on_this_system());
        Some(message!(
            ". 다음을 설치하세요: {tools} (`{source}`)",
            "; install {tools} (`{source}`)",
            tools
        ))
    }
}

impl Worded for ToolchainError {
    fn message(&self) -> Message {
        match self {
            Self::NotOnPath(name) => {
                message!("PATH에 `{name}` 명령이 없습니다", "`{name}` is not on the PATH")
            }
            Self::Unrunnable { program, cause } => message!(
                "{program} 파일을 실행할 수 없습니다: {cause}",
                "cannot run {program}: {cause}",
                program,
                cause
            ),
            Self::Broken { program, complaint } => message!(
                "{program} 프로그램이 작동하지 않습니다: {complaint}",
                "{program} does not work: {complaint}",
                program
            ),
            Self::Silent { program, seconds } => message!(
                "{program} 프로그램이 {seconds}초 동안 응답하지 않았습니다",
                "{program} gave no answer in {seconds} seconds",
                program
            ),
            Self::UnexpectedAnswer { program, lines } => message!(
                "{program} 프로그램의 응답을 이해할 수 없습니다: {lines:?}",
                "{program} gave an unexpected answer: {lines:?}",
                program
            ),
            Self::Incomplete { near, lacks } => message!(
                "{near} 근처에 필요한 구성 요소({lacks})가 없습니다",
                "there is no {lacks} near {near}",
                near
            ),
            Self::TooOld { program, version } => message!(
                "{program}의 버전({version})이 너무 낮습니다",
                "{program} is {version}, which is too old",
                program
            ),
            Self::OpaqueShim(shim) => message!(
                "{shim} 파일은 버전 관리 도구의 shim인데, 실제 컴파일러를 찾을 수 없습니다",
                "{shim} is a version manager's shim, and the compiler behind it cannot be found",
                shim
            ),
            Self::BadVariable { variable, value, cause } => message!(
                "환경 변수 {variable}의 값이 `{value}`인데, {cause}. {variable} 값을 고치거나 지우세요",
                "{variable} is `{value}`, but {cause}; correct or unset {variable}",
                cause
            ),
            Self::FailsSelfTest { toolchain, has_address_limit: true, output } => message!(
                "`ulimit -v` 제한 아래에서는 올바른 프로그램도 실패합니다({toolchain}):\n{output}\n그 제한을 풀고 다시 실행하세요",
                "{toolchain} fails on a correct program too, under `ulimit -v`:\n{output}\nlift that limit and try again",
                output
            ),
            Self::FailsSelfTest { toolchain, has_address_limit: false, output } => message!(
                "올바른 프로그램도 실패합니다({toolchain}):\n{output}\n이 도구를 다시 설치한 뒤 `judge doctor`로 확인하세요",
                "{toolchain} fails on a correct program too:\n{output}\nrepair it, then check it with `judge doctor`",
                output
            ),
        }
    }
}
