//! The transcripts in the README and the docs are true.

use std::fs;
use std::path::Path;

use crate::run::{Run, command};

#[test]
fn every_transcript_is_what_the_command_prints() {
    let docs = ["cli", "custom", "generate", "input", "piles", "rules"]
        .map(|name| format!("docs/{name}.md"));
    for page in docs.iter().map(String::as_str).chain(["README.md"]) {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(page)).unwrap();
        let blocks = Vec::from_iter(text.split("```console\n").skip(1));
        assert!(!blocks.is_empty(), "{page} has no transcript");
        for block in blocks {
            assert_true(block.split_once("```").unwrap().0);
        }
    }
}

/// Runs each line of `transcript` that starts with `$`, and compares what follows it.
pub fn assert_true(transcript: &str) {
    for exchange in format!("\n{transcript}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        assert_eq!(printed_by(line).trim_end(), shown.trim_end(), "{line}");
    }
}

/// Runs `takeaway …` or `printf '…' | takeaway …`.
fn printed_by(line: &str) -> String {
    let (pipe, arguments) = line.split_once("takeaway ").unwrap();
    let stdin = pipe.split('\'').nth(1).unwrap_or_default();
    // Every other part is in quotes, and so is one argument.
    let parts = arguments.split('"').zip([false, true].into_iter().cycle());
    let words = parts.flat_map(|(part, is_quoted)| part.split(move |c| c == ' ' && !is_quoted));
    let mut command = command("");
    command.args(words.filter(|word| !word.is_empty()));
    let run = Run::of(&mut command, stdin.replace("\\n", "\n"));
    run.stdout + &run.stderr
}
