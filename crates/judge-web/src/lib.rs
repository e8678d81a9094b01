//! The workbench: the bank, an editor, the history and mock exams, in a browser.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

mod actions;
mod assets;
mod desk;
mod guard;
mod pages;
mod past;
mod routes;
mod runs;
mod task;
mod trouble;
mod views;
mod visit;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::{io, thread};

use axum::serve::ListenerExt;
use judge_engine::{Engine, Settings};
use judge_model::{Message, message};
use judge_report::Locale;

use desk::Desk;
use guard::Door;
use runs::Runs;

/// A browser keeps unsaved text by port, so the same one is tried each time.
const USUAL_PORT: u16 = 12952;

pub struct Workbench {
    listener: TcpListener,
    app: Arc<App>,
}

/// What all requests share.
struct App {
    door: Door,
    desk: Desk,
    /// One for all runs, so that they share toolchains, sandboxes and the SQL server.
    engine: Engine,
    settings: Settings,
    runs: Runs,
    /// Until the browser has chosen another.
    locale: Locale,
}

impl Workbench {
    pub fn bind(
        folder: &Path,
        port: Option<u16>,
        engine: Engine,
        settings: Settings,
        locale: Locale,
    ) -> Result<Workbench, Message> {
        let desk = Desk::at(folder)?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
        let opened = listener.and_then(|it| Ok((Door::new(it.local_addr()?.port())?, it)));
        let (door, listener) = opened.map_err(|cause| {
            message!(
                "{port}번 포트를 열 수 없습니다: {cause}\n--port로 다른 포트를 지정하세요. 0이면 빈 포트를 고릅니다",
                "cannot listen on port {port}: {cause}\nname another with --port; 0 picks a free one",
                cause,
                port = port.unwrap_or(USUAL_PORT)
            )
        })?;
        let app = App { door, desk, engine, settings, runs: Runs::default(), locale };
        Ok(Workbench { listener, app: Arc::new(app) })
    }

    /// With the token, without which nothing is served.
    pub fn address(&self) -> String {
        self.app.door.address()
    }

    pub fn folder(&self) -> &Path {
        self.app.desk.root()
    }

    /// Returns only if it fails.
    pub fn serve(self) -> Result<(), Message> {
        let Workbench { listener, app } = self;
        let scanner = app.clone();
        thread::spawn(move || scanner.desk.scan());
        serve(listener, app).map_err(|cause| {
            message!(
                "서버를 시작할 수 없습니다: {cause}\n다시 실행해 보세요",
                "cannot start the server: {cause}\ntry again",
                cause
            )
        })
    }
}

fn serve(listener: TcpListener, app: Arc<App>) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    // One thread only moves bytes. All work is done on blocking ones.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // Without this, each case's line would wait for the one before it to be acknowledged.
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|connection| drop(connection.set_nodelay(true)));
        axum::serve(listener, routes::all(app)).await
    })
}
