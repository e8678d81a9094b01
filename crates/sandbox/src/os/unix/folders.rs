//! The modes of folders.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::TempDir;

const OWNER_ONLY: u32 = 0o700;

/// A new folder in `parent` that no other user can enter.
pub(crate) fn make_private_folder(prefix: &str, parent: &Path) -> io::Result<TempDir> {
    let mode = Permissions::from_mode(OWNER_ONLY);
    tempfile::Builder::new().prefix(prefix).permissions(mode).tempdir_in(parent)
}

/// Lets its owner list and change `folder`, whatever mode a job gave it.
pub(crate) fn unlock_folder(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(OWNER_ONLY))
}
