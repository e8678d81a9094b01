//! Lets in only the browser that was given the address, since this server runs code.
//!
//! The token is in every address, never in a cookie, which other ports of this host would get too.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use constant_time_eq::constant_time_eq;

use crate::{App, assets};

const REFUSAL: &str = "judge serve가 출력한 주소를 그대로 여세요. 다시 시작하면 주소가 바뀝니다.\n\
    Open the address that judge serve printed. It changes with every start.\n";

pub struct Door {
    port: u16,
    pub token: String,
}

/// Lets the editor's own style sheet past the content security policy.
#[derive(Clone)]
pub struct Nonce(pub String);

impl Door {
    pub fn new(port: u16) -> io::Result<Door> {
        Ok(Door { port, token: secret()? })
    }

    pub fn address(&self) -> String {
        format!("http://{}:{}/?token={}", Ipv4Addr::LOCALHOST, self.port, self.token)
    }

    fn admits(&self, request: &Request) -> bool {
        let values = |name| request.headers().get_all(name).iter().map(HeaderValue::as_bytes);
        // Any other name could be a foreign site's, made to point at this machine.
        let is_own = |host: &[u8]| {
            ["127.0.0.1", "localhost"].iter().any(|name| {
                host == format!("{name}:{}", self.port).as_bytes()
                    || self.port == 80 && host == name.as_bytes()
            })
        };
        let mut hosts = values(header::HOST);
        hosts.next().is_some_and(is_own)
            && hosts.next().is_none()
            && values(header::ORIGIN).all(|it| it.strip_prefix(b"http://").is_some_and(is_own))
            && offered_token(request.uri())
                .is_some_and(|token| constant_time_eq(token.as_bytes(), self.token.as_bytes()))
    }
}

/// A script's is in its path, where the scripts that it imports inherit it.
fn offered_token(uri: &Uri) -> Option<&str> {
    match uri.path().strip_prefix(assets::FOLDER) {
        Some(rest) => rest.split('/').next(),
        None => uri.query()?.split('&').find_map(|pair| pair.strip_prefix("token=")),
    }
}

pub async fn guard(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let Ok(nonce) = secret() else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    // A browser itself writes `style` attributes into text that is being edited.
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; \
         style-src-attr 'unsafe-inline'; img-src 'self'; connect-src 'self'; form-action 'self'; \
         base-uri 'none'; frame-ancestors 'none'"
    );
    let mut response = if app.door.admits(&request) {
        request.extensions_mut().insert(Nonce(nonce));
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, REFUSAL).into_response()
    };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.try_into().expect("it is ASCII"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Under `no-referrer`, a form would be sent with `Origin: null`.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn secret() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(io::Error::other)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}
