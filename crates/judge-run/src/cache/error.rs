//! Why the cache cannot be used.

use std::io;
use std::path::PathBuf;

use judge_model::{Message, Worded, message};

#[derive(Debug)]
pub enum CacheError {
    NoHome,
    BadLimit(String),
    Unwritable { folder: PathBuf, cause: io::Error },
    NoClassPath(PathBuf),
}

impl Worded for CacheError {
    fn message(&self) -> Message {
        match self {
            CacheError::NoHome => message!(
                "캐시를 둘 홈 폴더가 없습니다. XDG_CACHE_HOME을 설정하세요",
                "there is no home folder for the cache; set XDG_CACHE_HOME"
            ),
            CacheError::BadLimit(text) => message!(
                "JUDGE_CACHE_MB 값(`{text}`)이 숫자가 아닙니다. 1024처럼 MB 단위의 숫자만 적으세요",
                "JUDGE_CACHE_MB is `{text}`, not a number; give it megabytes, such as 1024"
            ),
            CacheError::Unwritable { folder, cause } => message!(
                "캐시 폴더({folder})에 쓸 수 없습니다: {cause}. XDG_CACHE_HOME으로 다른 폴더를 지정하세요",
                "cannot write to the cache in {folder}; set XDG_CACHE_HOME: {cause}",
                folder,
                cause
            ),
            CacheError::NoClassPath(folder) => message!(
                "캐시의 경로({folder})를 클래스 패스로 쓸 수 없습니다. XDG_CACHE_HOME으로 다른 폴더를 지정하세요",
                "the cache's path, {folder}, cannot be a class path; set XDG_CACHE_HOME",
                folder
            ),
        }
    }
}
