//! Writes the file that `-o` names. A regular file is replaced whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::failure::Failure;
use crate::text::Escaped;

/// Makes `contents` the contents of `path`, or adds them to the stream that it names.
pub fn file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let written = behind_links(path).and_then(|target| match descriptor(&target) {
        Some("1") => send(io::stdout(), contents),
        Some("2") => send(io::stderr(), contents),
        // The shell has already emptied the file behind a descriptor, if it was meant to.
        Some(_) => send(OpenOptions::new().append(true).open(path)?, contents),
        None => replace(&target, contents),
    });
    written.map_err(|error| Failure::write(&path.to_string_lossy(), error))
}

fn send(mut stream: impl Write, contents: &[u8]) -> io::Result<()> {
    stream.write_all(contents)?;
    stream.flush()
}

/// Writes a new file in the folder of `path`, and then renames it into place.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming asks only for the folder's permission, so opening the file checks its own.
    let old = match OpenOptions::new().write(true).open(path) {
        // A device or a pipe has nothing to lose, and must not be swapped for a file.
        Ok(old) if !old.metadata()?.is_file() => return send(old, contents),
        Ok(old) => Some(old.metadata()?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // Opening does not stop root.
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("the file is read-only"));
    }
    #[cfg(unix)]
    let _held = unix::HeldSignals::new()?;
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, false);
    let mut new = options.open(path).map_err(|error| {
        let folder = folder(path).to_string_lossy();
        io::Error::other(format!(
            "cannot add a file to the folder {}: {error}",
            Escaped(&folder)
        ))
    })?;
    #[cfg(unix)]
    old.map_or(Ok(()), |old| unix::keep_owner(&new, &old))?;
    new.write_all(contents)?;
    new.commit()
}

fn folder(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// The number of the open descriptor that `path` names, as `/dev/fd/1` does.
fn descriptor(path: &Path) -> Option<&str> {
    let folder = folder(path).canonicalize().ok()?;
    let is_own = Path::new("/dev/fd")
        .canonicalize()
        .is_ok_and(|own| own == folder);
    match path.file_name()?.to_str() {
        number if is_own => number,
        // Linux also lists those of each thread and of other processes.
        _ => (folder.starts_with("/proc") && folder.ends_with("fd")).then_some(""),
    }
}

/// The file or descriptor that `path` leads to, even if it does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) if descriptor(&path).is_none() => path = folder(&path).join(target),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::unix::fs::{MetadataExt, fchown};

    use nix::sys::signal::{SigSet, SigmaskHow};

    /// Gives `new` the owner and group of `old`, which only root can do for another user.
    pub fn keep_owner(new: &File, old: &Metadata) -> io::Result<()> {
        let (own, owner) = (new.metadata()?, (old.uid(), old.gid()));
        if (own.uid(), own.gid()) == owner {
            return Ok(());
        }
        let why = "replacing it would change its owner or group; remove it first, or use `>`";
        fchown(new, Some(owner.0), Some(owner.1)).map_err(|_| io::Error::other(why))
    }

    /// Delays signals until it is dropped, so that an interrupt finds no temporary file.
    pub struct HeldSignals(SigSet);

    impl HeldSignals {
        pub fn new() -> io::Result<Self> {
            Ok(Self(SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?))
        }
    }

    impl Drop for HeldSignals {
        fn drop(&mut self) {
            // This fails only for an invalid argument.
            let _ = self.0.thread_set_mask();
        }
    }
}
