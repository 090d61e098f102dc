//! Runs compilers, and what they build, in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use crate::case::Case;
use crate::languages::Language;

/// The warnings that generated C must not give.
pub const STRICT: &str = "-Wall -Wextra -pedantic -Wconversion -Wsign-conversion -Wshadow -Werror";

pub struct Folder(tempfile::TempDir);

/// A test that fails leaves its folder to be looked at.
impl Drop for Folder {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.disable_cleanup(true);
            eprintln!("The files are in {}", self.0.path().display());
        }
    }
}

/// A path in the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Folder {
    /// A folder with a copy of each file of `drivers/`.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for driver in fs::read_dir(project("tests/generated/drivers"))
            .unwrap()
            .flatten()
        {
            fs::copy(driver.path(), folder.0.path().join(driver.file_name())).unwrap();
        }
        folder
    }

    /// A folder that also has `cases`, written in `language` for its driver.
    pub fn with(language: Language, cases: &[Case]) -> Self {
        let folder = Self::new();
        language.write(&folder, cases);
        folder
    }

    /// A folder that also has `./simulate`, which runs AVR programs.
    pub fn with_simulator() -> Self {
        let folder = Self::new();
        folder.run("cc -O2 simulate.c -o simulate -lsimavr -lelf", "");
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    /// A shell `line` to run here.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// The output of `line` if it succeeds in silence, and otherwise its complaint.
    pub fn attempt(&self, line: &str, stdin: &str) -> Result<String, String> {
        let mut child = self.command(line).spawn().unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || pipe.write_all(stdin.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        match output.status.success() && output.stderr.is_empty() {
            true => Ok(String::from_utf8(output.stdout).unwrap()),
            false => Err(format!(
                "{}: {}",
                output.status,
                String::from_utf8_lossy(&output.stderr)
            )),
        }
    }

    #[track_caller]
    pub fn run(&self, line: &str, stdin: &str) -> String {
        self.attempt(line, stdin)
            .unwrap_or_else(|complaint| panic!("{line}\n{complaint:.6000}"))
    }
}
