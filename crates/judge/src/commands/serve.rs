//! `judge serve`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use judge_engine::Engine;
use judge_report::escape::inert_line;
use judge_report::tr;
use judge_web::Workbench;

use super::cli::Options;
use super::failure::Result;
use super::{Ending, console};

#[derive(Args)]
pub struct ServeArgs {
    /// The folder of your solutions
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The port on this computer; 0 picks a free one [default: 12952, if it is free]
    #[arg(long, value_name = "P")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

/// Ends only when it is killed.
pub fn run(engine: Engine, args: &ServeArgs, options: &Options) -> Result<Ending> {
    let locale = options.locale();
    let settings =
        judge_engine::Settings { explains: options.explains(true), ..options.settings() };
    let workbench = Workbench::bind(&args.dir, args.port, engine, settings, locale)?;
    let address = workbench.address();
    writeln!(io::stdout(), "{address}")?;
    let folder = inert_line(&workbench.folder().to_string_lossy());
    let note = tr!(
        locale,
        "브라우저에서 위 주소를 여세요. 풀이는 {folder} 폴더에 저장됩니다. 끝내려면 Ctrl-C.",
        "open that address in a browser. Solutions are saved in {folder}; Ctrl-C ends it"
    );
    console::note(&note, locale);
    if !args.no_open {
        // The note has already said what to do if no browser opens.
        let _ = open::that_detached(&address);
    }
    workbench.serve()?;
    Ok(Ending::Passed)
}
