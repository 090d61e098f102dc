//! The examples of `docs/generate.md` print what it says. Each is a program, whose first line names
//! its file, and then a transcript.

use std::fs;
use std::path::Path;

use crate::tools::{Folder, project};

fn assert_true(heading: &str) {
    let page = fs::read_to_string(project("docs/generate.md")).unwrap();
    let (_, section) = page.split_once(&format!("\n### {heading}\n")).unwrap();
    let mut blocks = section.split("```").skip(1).step_by(2);
    let mut block = || blocks.next().unwrap().split_once('\n').unwrap().1;
    let (program, transcript, folder) = (block(), block(), Folder::new());
    folder.write(program.split_whitespace().nth(1).unwrap(), program);

    let (mut commands, mut shown) = (String::new(), String::new());
    for line in transcript.split_inclusive('\n') {
        match line.strip_prefix("$ ") {
            Some(command) => commands += command,
            None => shown += line,
        }
    }
    let bin = Path::new(env!("CARGO_BIN_EXE_takeaway")).parent().unwrap();
    let printed = folder.run(&format!("set -e; PATH={bin:?}:$PATH\n{commands}"), "");
    assert_eq!(printed, shown);
}

#[test]
fn the_compiled_examples_are_true() {
    assert_true("C");
    assert_true("Rust");
}

#[test]
#[ignore = "needs Node, Python and MicroPython"]
fn the_examples_in_scripts_are_true() {
    assert_true("JavaScript");
    assert_true("Python");
}
