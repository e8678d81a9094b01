//! The names of entries.

use std::ffi::OsStr;

/// Keeps these entries apart from those of judges that do not seal theirs.
const FORMAT: &str = "sealed";

/// A hash of everything that an entry's contents depend on.
pub struct Key(pub(super) String);

impl Key {
    pub fn of<T: AsRef<OsStr>>(parts: impl IntoIterator<Item = T>) -> Key {
        let mut hasher = blake3::Hasher::new();
        hasher.update(FORMAT.as_bytes());
        for part in parts {
            let bytes = part.as_ref().as_encoded_bytes();
            hasher.update(&bytes.len().to_le_bytes()).update(bytes);
        }
        Key(hasher.finalize().to_hex()[..32].to_owned())
    }
}
