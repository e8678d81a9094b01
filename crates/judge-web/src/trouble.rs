//! Why a request is not served.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use judge_model::{Message, Worded, message};
use judge_report::Locale;

pub type Result<T> = std::result::Result<T, Trouble>;

#[derive(Debug)]
pub struct Trouble {
    pub status: StatusCode,
    pub message: Message,
}

impl Trouble {
    pub fn not_found() -> Trouble {
        let message = message!("그런 페이지가 없습니다", "There is no such page");
        Trouble { status: StatusCode::NOT_FOUND, message }
    }

    pub fn bug() -> Trouble {
        let message = message!(
            "judge 내부에서 오류가 났습니다. 터미널의 메시지를 확인하세요",
            "The judge itself failed; see its terminal"
        );
        Trouble { status: StatusCode::INTERNAL_SERVER_ERROR, message }
    }

    pub fn as_text(&self, locale: Locale) -> Response {
        (self.status, locale.say(&self.message)).into_response()
    }
}

impl<T: Worded> From<T> for Trouble {
    fn from(cause: T) -> Trouble {
        Trouble { status: StatusCode::UNPROCESSABLE_ENTITY, message: cause.message() }
    }
}
