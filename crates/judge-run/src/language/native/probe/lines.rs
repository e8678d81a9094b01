//! Finds the line of the user's file at an address of an executable.

use std::path::Path;

use addr2line::Context;
use addr2line::gimli::{Dwarf, EndianSlice, NativeEndian, SectionId};
use object::read::elf::ElfFile64;
use object::{Object, ObjectSection};

use crate::language::SUBMISSION;

pub struct LineTables<'a>(Context<EndianSlice<'a, NativeEndian>>);

impl<'a> LineTables<'a> {
    pub fn of(executable: &'a [u8]) -> Option<LineTables<'a>> {
        let file = ElfFile64::<object::Endianness>::parse(executable).ok()?;
        let section = |id: SectionId| {
            let data = file.section_by_name(id.name()).map_or(Ok(&[][..]), |it| it.data());
            data.map(|data| EndianSlice::new(data, NativeEndian))
        };
        Context::from_dwarf(Dwarf::load(section).ok()?).ok().map(LineTables)
    }

    /// The user's lines at `address`, innermost first: there are several where calls were inlined.
    /// Code that an optimiser made of more than one line has line 0.
    pub fn at(&self, address: u64) -> Vec<usize> {
        let Ok(mut frames) = self.0.find_frames(address).skip_all_loads() else { return vec![] };
        let is_users = |file: &str| Path::new(file).file_stem().is_some_and(|it| it == SUBMISSION);
        std::iter::from_fn(|| frames.next().ok()?)
            .filter_map(|frame| frame.location)
            .filter(|place| place.file.is_some_and(is_users))
            .map(|place| place.line.unwrap_or(0) as usize)
            .collect()
    }
}
