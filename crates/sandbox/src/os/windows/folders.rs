//! The rights to folders.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

/// A new folder with the rights of `parent`. Each user has a temporary folder of their own.
pub(crate) fn make_private_folder(prefix: &str, parent: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(prefix).tempdir_in(parent)
}

/// Lets `folder` be removed, even if a job made it read-only.
pub(crate) fn unlock_folder(folder: &Path) -> io::Result<()> {
    let mut permissions = folder.metadata()?.permissions();
    #[expect(clippy::permissions_set_readonly_false, reason = "here it grants others nothing")]
    permissions.set_readonly(false);
    fs::set_permissions(folder, permissions)
}
