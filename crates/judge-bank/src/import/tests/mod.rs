//! The importer from end to end: text in, problem file or message out.

mod accepted;
mod properties;
mod refused;

use super::{Imported, Options, import};

/// Options as on the command line: `n=int` is a `--type`, and anything else an `--ignore`.
fn options(flags: &[&str]) -> Options {
    let mut options = Options { fallback_title: "Untitled".to_owned(), ..Options::default() };
    for flag in flags {
        match flag.split_once('=') {
            Some((name, ty)) => options.types.push((name.to_owned(), ty.parse().unwrap())),
            None => options.ignore.push((*flag).to_owned()),
        }
    }
    options
}

#[track_caller]
fn imported(text: &str, flags: &[&str]) -> Imported {
    match import(text, &options(flags)) {
        Ok(imported) => imported,
        Err(error) => panic!("{error:?}\n{text}"),
    }
}
