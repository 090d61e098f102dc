//! Writes the file that `-o` names.
//!
//! It is written in place, as by `>`, since renaming a new file over it would change more than its
//! contents. Unlike `>`, a full disk or an interrupt does not lose the old contents.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::iter;
use std::path::{Path, PathBuf};

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow};

use crate::term::failure::Failure;

/// Makes `contents` the contents of `path`, or adds them to the stream that it names.
pub fn file(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    let open = |appends| File::options().write(true).append(appends).open(path);
    let is_special = path.exists() && !path.is_file();
    let written = match links(path).find_map(|link| descriptor(&link)).as_deref() {
        Some("1") => send(io::stdout(), contents),
        Some("2") => send(io::stderr(), contents),
        // The shell has already emptied the file behind a descriptor, if it was meant to.
        Some(_) => open(true).and_then(|file| send(file, contents)),
        // A device or a pipe may keep us waiting, so it must be open to an interrupt.
        None if is_special => open(false).and_then(|file| send(file, contents)),
        None => without_interrupts(|| replace(path, contents)),
    };
    written.map_err(|error| Failure::write(&path.to_string_lossy(), error))
}

/// Whether two paths lead to one file. On Unix they may also be hard links.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = fs::canonicalize;
    a.is_file() && matches!((identity(a), identity(b)), (Ok(a), Ok(b)) if a == b)
}

fn send(mut stream: impl Write, contents: &[u8]) -> io::Result<()> {
    stream.write_all(contents)?;
    stream.flush()
}

/// Writes over a regular file, or leaves things as they were.
fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let is_new = !path.exists();
    let mut options = File::options();
    let file = options.write(true).create(true).open(path)?;
    let before = file.metadata()?;
    let len = contents.len() as u64;
    // Overwriting may need room too, as in a sparse file. One that we may not read has no copy.
    let mut old = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(len).read_to_end(&mut old));
    // What makes the file longer goes first, so that a full disk is met before anything is lost.
    let (head, tail) = contents.split_at(before.len().min(len) as usize);
    let written = write_at(&file, before.len(), tail).and_then(|()| write_at(&file, 0, head));
    if written.is_ok() {
        return file.set_len(len);
    }
    // The first error is the one to report. An old time keeps `make` from trusting the file.
    let _ = file.set_len(before.len());
    let _ = write_at(&file, 0, &old);
    let _ = before.modified().and_then(|time| file.set_modified(time));
    if is_new && let Some(created) = links(path).last() {
        let _ = fs::remove_file(created);
    }
    written
}

fn write_at(mut file: &File, offset: u64, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(offset))?;
    file.write_all(bytes)?;
    // A network drive may say only now that it is full. Some file systems cannot be asked.
    file.sync_data().or_else(|error| match error.kind() {
        io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// Delays signals until `work` is done. Windows has none to delay.
fn without_interrupts(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let done = work();
    #[cfg(unix)]
    mask.thread_set_mask()?;
    done
}

/// `path`, and then where each symbolic link leads, as far as the system would follow them.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(Path::new(".").join(path)), follow).take(41)
}

/// The number of the open descriptor that `path` names, as `/dev/fd/1` does.
fn descriptor(path: &Path) -> Option<String> {
    let folder = path.parent()?.canonicalize().ok()?;
    if fs::canonicalize("/dev/fd").is_ok_and(|own| own == folder) {
        return Some(path.file_name()?.to_str()?.to_owned());
    }
    // Linux also lists those of each thread and of other processes.
    (folder.starts_with("/proc") && folder.ends_with("fd")).then(String::new)
}
