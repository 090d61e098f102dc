//! Runs the command.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

/// The command with these space-separated arguments, and pipes on every stream.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takeaway"));
    command.args(arguments.split(' ').filter(|word| !word.is_empty()));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    let piped = Stdio::piped;
    command.stdin(piped()).stdout(piped()).stderr(piped());
    command
}

pub fn takeaway(arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
    Run::of(&mut command(arguments), stdin)
}

/// How a run ended.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, stdin: impl AsRef<[u8]>) -> Self {
        let child = command.spawn();
        let mut child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
        let output = thread::scope(|scope| {
            // The command may rightly stop before it has read everything.
            scope.spawn(move || pipe.write_all(stdin).ok());
            child.wait_with_output().unwrap()
        });
        Self {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// Asserts that the run ended with `code` and a message holding `cause`. Returns its output.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> String {
        let as_expected = self.code == Some(code) && self.stderr.contains(cause);
        assert!(as_expected, "expected {cause:?} from {self:?}");
        self.stdout
    }

    /// Asserts that the run refused its input, and printed no answer.
    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert_eq!(self.fails(2, cause), "");
    }
}

/// `1 3 7`.
pub fn spaced(numbers: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(numbers.into_iter().map(|n| n.to_string())).join(" ")
}

/// A new terminal: the person's end of it, and the program's.
#[cfg(target_os = "linux")]
pub fn terminal() -> (std::fs::File, std::fs::File) {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY;
    let person = openpt(flags).unwrap();
    unlockpt(&person).unwrap();
    let program = ioctl_tiocgptpeer(&person, flags).unwrap();
    (person.into(), program.into())
}
