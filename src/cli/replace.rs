//! Replaces a file whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes `contents` beside `path` and then renames it into place.
pub fn file(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe has nothing to lose, and must not be swapped for a file.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    // Opened by hand to get the permissions of any new file, not those of a secret.
    let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
    let mut new = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(old) = old {
        if old.permissions().readonly() {
            return Err(io::Error::new(
                io::ErrorKind::PermissionDenied,
                "the file is read-only",
            ));
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}

/// The file that `path` leads to, even if it does not exist yet. The links stay links.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.with_file_name("").join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
