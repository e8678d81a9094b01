//! One request: what it asks, and what its browser prefers.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use judge_model::{Worded, message};
use judge_report::Locale;
use judge_run::Language;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::guard::Nonce;
use crate::routes::MOST_REQUEST_MB;
use crate::trouble::{Result, Trouble};
use crate::{App, assets};

#[derive(Clone)]
pub struct Visit {
    pub app: Arc<App>,
    pub locale: Locale,
    /// `light` or `dark`; without one, the system's.
    pub theme: Option<&'static str>,
    /// The one last chosen for a solution.
    pub language: Option<&'static Language>,
    pub nonce: String,
    query: String,
    body: Bytes,
}

/// The query of an address that [`Visit::url_of`] made.
#[derive(Deserialize)]
pub struct Numbered {
    pub id: i64,
}

impl FromRequest<Arc<App>> for Visit {
    type Rejection = Response;

    async fn from_request(
        request: Request,
        app: &Arc<App>,
    ) -> std::result::Result<Visit, Response> {
        let headers = request.headers().clone();
        let preference = |name| cookie(&headers, name);
        let locale = match preference("judge-locale") {
            Some("ko") => Locale::Ko,
            Some("en") => Locale::En,
            _ => app.locale,
        };
        let too_large = |_| {
            let message = message!(
                "보낸 내용이 크기 제한({MOST_REQUEST_MB}MB)을 넘습니다",
                "What was sent is larger than the limit of {MOST_REQUEST_MB} MB"
            );
            Trouble { status: StatusCode::PAYLOAD_TOO_LARGE, message }.as_text(locale)
        };
        Ok(Visit {
            app: app.clone(),
            locale,
            theme: ["light", "dark"].into_iter().find(|it| preference("judge-theme") == Some(it)),
            language: preference("judge-language").and_then(Language::named),
            nonce: request.extensions().get().map(|Nonce(it)| it.clone()).unwrap_or_default(),
            query: request.uri().query().unwrap_or_default().to_owned(),
            body: Bytes::from_request(request, app).await.map_err(too_large)?,
        })
    }
}

impl Visit {
    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        fields(self.query.as_bytes())
    }

    pub fn form<T: DeserializeOwned>(&self) -> Result<T> {
        fields(&self.body)
    }

    /// An address of this server, with the token. A field that is empty is left out.
    pub fn url(&self, path: &str, fields: &[(&str, &str)]) -> String {
        let token = [("token", &*self.app.door.token)];
        let fields: Vec<_> = fields.iter().filter(|(_, it)| !it.is_empty()).chain(&token).collect();
        format!("{path}?{}", serde_urlencoded::to_string(fields).expect("they are pairs of text"))
    }

    /// Of the page at `path` that shows what has this id.
    pub fn url_of(&self, path: &str, id: impl ToString) -> String {
        self.url(path, &[("id", &id.to_string())])
    }

    pub fn asset(&self, name: &str) -> String {
        format!("{}{}/{name}", assets::FOLDER, self.app.door.token)
    }

    pub fn pick<T>(&self, korean: T, english: T) -> T {
        self.locale.pick(korean, english)
    }

    pub fn say(&self, what: &impl Worded) -> String {
        self.locale.say(what)
    }
}

pub fn bad_request(cause: impl std::fmt::Display) -> Trouble {
    let message =
        message!("요청이 올바르지 않습니다({cause})", "The request is malformed: {cause}");
    Trouble { status: StatusCode::BAD_REQUEST, message }
}

fn fields<T: DeserializeOwned>(encoded: &[u8]) -> Result<T> {
    serde_urlencoded::from_bytes(encoded).map_err(bad_request)
}

fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let all = str::from_utf8(headers.get(header::COOKIE)?.as_bytes()).ok()?;
    all.split("; ").find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
