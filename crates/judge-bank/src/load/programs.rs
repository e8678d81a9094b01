//! The `[programs]` table.

use std::path::{Component, Path};

use judge_model::problem::{Location, Programs, Role};
use judge_model::{Message, Worded, message};
use toml::Spanned;

use super::diagnostic::Fault;
use super::schema;
use crate::{Folder, builtin};

pub fn load(given: schema::Programs, folder: &Folder<'_>) -> Result<Programs, Fault> {
    let mut programs = match given.linked.filter(|linked| *linked.get_ref()) {
        Some(key) => linked(folder).map_err(|cause| Fault::new(key.span(), cause))?,
        None => Programs::default(),
    };
    let files = [given.reference, given.generator, given.validator, given.checker];
    for (program, name) in programs.0.iter_mut().zip(files) {
        if let Some(name) = name {
            *program = Some(file(name, folder)?);
        }
    }
    Ok(programs)
}

fn file(name: Spanned<String>, folder: &Folder<'_>) -> Result<Location, Fault> {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if Path::new(name.get_ref()).components().all(is_inside) {
        return Ok(Location::File(name.into_inner()));
    }
    let cause = message!(
        "프로그램은 {folder} 폴더 안에 있어야 합니다",
        "a program must lie in {folder}",
        folder = folder.path_of(".").display()
    );
    Err(Fault::new(name.span(), cause))
}

/// A copy of a built-in problem's folder works too, for as long as its problem.rs is unchanged.
fn linked(folder: &Folder<'_>) -> Result<Programs, Message> {
    let text = folder.read(Programs::LINKED_FILE).map_err(|error| error.message())?;
    let is_it = |entry: &&builtin::Entry| {
        entry.file(Programs::LINKED_FILE).is_some_and(|linked| linked.lines().eq(text.lines()))
    };
    let unlinked = || {
        message!(
            "이 problem.rs는 채점기에 링크되어 있지 않습니다. 채점기를 다시 빌드하거나 프로그램을 파일로 지정하세요",
            "this problem.rs is not linked into this judge; build the judge again, or name programs in files"
        )
    };
    let entry = builtin::by_id(folder.id)
        .into_iter()
        .chain(builtin::ALL)
        .find(is_it)
        .ok_or_else(unlinked)?;
    Ok(Programs(
        Role::ALL.map(|role| entry.program(role.name()).map(|_| Location::Linked(entry.id))),
    ))
}
