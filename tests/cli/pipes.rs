//! The command as one program among others.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::run::{Run, command, takeaway};

/// Turns a hang into a failure.
fn without_hanging(test: impl FnOnce() + Send + 'static) {
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        test();
        done.send(())
    });
    finished.recv_timeout(Duration::from_secs(60)).unwrap();
}

fn finish(child: Child) -> (Option<i32>, String) {
    let output = child.wait_with_output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn each_answer_comes_before_the_next_query() {
    let conversations: [[&[u8]; 2]; 3] = [
        [b"2\n", b"20\n"],
        [b"2\r", b"\n20\r"],
        [b"\xff\xfe2\0\n\0", b"2\x000\0\n\0"],
    ];
    without_hanging(move || {
        for queries in conversations {
            let mut child = command("calculator").spawn().unwrap();
            let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
            for (query, answer) in queries.into_iter().zip(["1 2", "1 3 7"]) {
                child.stdin.as_ref().unwrap().write_all(query).unwrap();
                assert_eq!(answers.next().unwrap().unwrap(), answer);
            }
            assert_eq!(finish(child), (Some(0), String::new()));
        }
    });
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    without_hanging(|| {
        let mut child = command("calculator").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(&vec![b'1'; (16 << 20) + 1]).unwrap();
        assert_eq!(finish(child).0, Some(2));
    });
}

#[test]
fn a_range_streams() {
    without_hanging(|| {
        let mut child = command("calculator 20..18446744073709551615")
            .spawn()
            .unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert_eq!(first.unwrap().unwrap(), "1 3 7");
        assert_eq!(finish(child), (Some(0), String::new()));
    });
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in [
        "calculator 20",
        "chart calculator",
        "completions bash",
        "--help",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let child = command(arguments).stdout(writer).spawn().unwrap();
        assert_eq!(finish(child), (Some(0), String::new()), "{arguments}");
    }
}

#[test]
fn no_variable_sends_colour_down_a_pipe() {
    for arguments in ["--help", "calculator --wrong", ""] {
        let run = Run::of(command(arguments).env("CLICOLOR_FORCE", "1"), "");
        let text = run.stdout + &run.stderr;
        assert!(text.contains("Usage:") && !text.contains('\x1b'), "{text}");
    }
}

#[test]
fn a_file_that_cannot_be_read_exits_1() {
    takeaway("calculator --input missing.csv", "").fails(1, "cannot read missing.csv");
    takeaway("calculator --input src", "").fails(1, "cannot read src");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_exits_1() {
    for arguments in ["calculator 20", "--help", "solve -h", "help", "--version"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let (code, message) = finish(command(arguments).stdout(full).spawn().unwrap());
        assert_eq!(code, Some(1), "{arguments}");
        assert!(
            message.contains("cannot write standard output"),
            "{message}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn work_goes_on_when_the_system_refuses_a_thread() {
    // Progress is shown on a terminal only.
    let (_screen, terminal) = crate::run::terminal();
    let arguments = "solve grundy 40000 --format json";
    let mut refused = command(arguments);
    refused.stderr(terminal);
    // No system has room for such a stack.
    refused.env("RUST_MIN_STACK", (usize::MAX / 2).to_string());
    assert_eq!(Run::of(&mut refused, "").ok(), takeaway(arguments, "").ok());
}
