//! Each folder of `src` imports only from those below it.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// From the top down. Those in one row do not import each other.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["generate"],
    &["builtin"],
    &["families::list"],
    &["families::piles"],
    &[
        "families::custom",
        "families::counting",
        "families::subtraction",
    ],
    &["families::slice"],
    &["families::screens"],
    &["families::family"],
    &["page", "term", "format"],
    &["codegen"],
    &["language", "automata"],
    &["game"],
    &["storage", "text"],
];

/// The files that only mount layers and export their names, each with its module.
const MOUNTS: [(&str, &[&str]); 2] = [("lib.rs", &[]), ("families/mod.rs", &["families"])];

/// A path from the crate's root.
type Segments = Vec<String>;

/// Every path in `code` that may leave its `module`. Tokens hold no comments, and a text is one.
fn paths(code: TokenStream, module: &[String]) -> Vec<Segments> {
    let tokens = Vec::from_iter(code);
    let is = |at: Option<usize>, words: &[&str]| {
        let token = at.and_then(|at| tokens.get(at));
        token.is_some_and(|token| {
            !matches!(token, TokenTree::Group(_)) && words.contains(&&*token.to_string())
        })
    };
    let mut found = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let is_relative = is(Some(at), &["crate", "super", "self"]) && is(Some(at + 1), &[":"]);
        if is_relative || is(at.checked_sub(1), &["use"]) {
            at += follow(&tokens[at..], module.to_vec(), &mut found);
        } else if let TokenTree::Group(group) = &tokens[at] {
            let mut inner = module.to_vec();
            if is(at.checked_sub(2), &["mod"]) {
                inner.push(tokens[at - 1].to_string());
            }
            found.extend(paths(group.stream(), &inner));
        }
        at += 1;
    }
    found
}

/// Adds what `tokens` name, such as `super::a::{b, c}`, from `path` on. Returns where they end.
fn follow(tokens: &[TokenTree], mut path: Segments, found: &mut Vec<Segments>) -> usize {
    let is_mark =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    let mut at = 0;
    loop {
        match &tokens[at] {
            TokenTree::Group(group) => {
                let inside = Vec::from_iter(group.stream());
                for branch in inside
                    .split(|token| is_mark(token, ','))
                    .filter(|it| !it.is_empty())
                {
                    follow(branch, path.clone(), found);
                }
                return at;
            }
            word => match &*word.to_string() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" | "*" => {}
                name => path.push(name.to_owned()),
            },
        }
        if !matches!(&tokens[at + 1..], [a, b, _, ..] if is_mark(a, ':') && is_mark(b, ':')) {
            found.push(path);
            return at;
        }
        at += 3;
    }
}

/// The row and the name of the layer that holds `path`.
fn layer(path: &[String]) -> Option<(usize, &'static str)> {
    let path = path.join("::") + "::";
    // All of the families at once are as high as their list.
    let path = if path == "families::" {
        "families::list::"
    } else {
        &path
    };
    LAYERS.iter().enumerate().find_map(|(row, names)| {
        let name = names
            .iter()
            .find(|name| path.starts_with(&format!("{name}::")))?;
        Some((row, *name))
    })
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each name that [`MOUNTS`] export, and the path that it stands for.
fn exports() -> Vec<(Segments, Segments)> {
    let mut exports = Vec::new();
    for (file, module) in MOUNTS {
        let module = Vec::from_iter(module.iter().map(|&name| name.to_owned()));
        let code = fs::read_to_string(source().join(file)).unwrap();
        for path in paths(code.parse().unwrap(), &module) {
            exports.push(([&module, &path[path.len() - 1..]].concat(), path));
        }
    }
    exports
}

/// What is wrong with `code`, as the contents of this `file` under `src`.
fn faults(file: &str, code: &str) -> Vec<String> {
    let module = file
        .trim_end_matches(".rs")
        .trim_end_matches("/mod")
        .split('/');
    let module = Vec::from_iter(module.map(str::to_owned));
    let Some((own_row, own)) = layer(&module) else {
        return vec![format!("{file} is in no layer")];
    };
    let exports = exports();
    let mut faults = Vec::new();
    for path in paths(code.parse().unwrap(), &module) {
        let export = exports.iter().find(|(name, _)| path.starts_with(name));
        match layer(export.map_or(&path, |(_, real)| real)) {
            Some((row, name)) if name == own || row > own_row => {}
            _ => faults.push(format!("{file} imports crate::{}", path.join("::"))),
        }
    }
    faults
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn imports_run_downwards() {
    let mut all = Vec::new();
    for path in files(&source()) {
        let file = path
            .strip_prefix(source())
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        let is_mount = file == "main.rs" || MOUNTS.iter().any(|&(mount, _)| file == mount);
        if file.ends_with(".rs") && !is_mount {
            all.extend(faults(&file, &fs::read_to_string(path).unwrap()));
        }
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn each_way_to_import_upwards_is_seen() {
    for (file, code, count) in [
        (
            "game/a.rs",
            "use crate::{text::Joined, term::output, cli};",
            2,
        ),
        ("game/a.rs", "use {crate::page, std::fmt};", 1),
        (
            "game/a.rs",
            "fn f() { write!(f, \"{}\", crate::page::X) }",
            1,
        ),
        ("game/a.rs", "use crate::*;", 1),
        ("game/a.rs", "use super::super::codegen; use super::b;", 1),
        ("game/mod.rs", "use super::codegen;", 1),
        ("game/mod.rs", "mod tests { use super::codegen; }", 0),
        (
            "game/a.rs",
            "/// [`crate::cli`]\nfn f() {} // crate::cli",
            0,
        ),
        ("term/a.rs", "use crate::format::Key;", 1),
        ("families/counting/a.rs", "use crate::twenty_one::Odds;", 1),
        (
            "families/custom/a.rs",
            "use crate::families::{Family, AnyRules, piles};",
            2,
        ),
        ("families/custom/mod.rs", "use super::subtraction;", 1),
        ("extras/a.rs", "", 1),
    ] {
        assert_eq!(faults(file, code).len(), count, "{file}: {code}");
    }
}
