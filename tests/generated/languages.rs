//! Writes cases in each language, with the list of calls that its driver includes.

use takeaway_tables::generate::Options;

use crate::case::{Call, Case, Shape, calls};
use crate::families::custom::NONSENSE;
use crate::tools::Folder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Rust,
    JavaScript,
    Python,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::C, Self::Rust, Self::JavaScript, Self::Python];

    pub fn options(self) -> Options {
        match self {
            Self::C => Options::c(),
            Self::Rust => Options::rust(),
            Self::JavaScript => Options::js(),
            Self::Python => Options::python(),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::C => "h",
            Self::Rust => "rs",
            Self::JavaScript => "js",
            Self::Python => "py",
        }
    }

    /// C always has a prefix. Elsewhere some cases have none, and in Rust some have capitals.
    fn prefix(self, case: &Case) -> Option<String> {
        match (self, case.name.bytes().map(u32::from).sum::<u32>() % 3) {
            (Self::C, _) | (_, 0) => Some(case.name.clone()),
            (Self::Rust, 1) => Some(case.name.to_uppercase()),
            _ => None,
        }
    }

    /// The lines that turn such warnings off in a file. Generated Rust does so itself.
    fn without_style_checks(self) -> &'static str {
        match self {
            Self::C => "#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n",
            Self::Rust => "",
            Self::JavaScript => "// @ts-nocheck\n",
            Self::Python => "# ruff: noqa\n",
        }
    }

    /// What `call` is called in the file of `case`.
    fn name(self, case: &Case, call: &Call) -> String {
        let name = self
            .prefix(case)
            .map_or(String::new(), |prefix| prefix + "_")
            + call.name;
        match (self, call.shape) {
            (_, Shape::Constant | Shape::Constants) => name.to_uppercase(),
            (Self::JavaScript, _) => {
                let mut words = name.split('_');
                let first = words.next().unwrap().to_owned();
                words.fold(first, |name, word| {
                    name + &word[..1].to_uppercase() + &word[1..]
                })
            }
            _ => name,
        }
    }

    /// Writes a file for each of `cases`, and what the driver needs to call them.
    pub fn write(self, folder: &Folder, cases: &[Case]) {
        for case in cases {
            let mut source = case.source(self, self.prefix(case).as_deref());
            if source.contains(NONSENSE) {
                source.insert_str(0, self.without_style_checks());
            }
            folder.write(&format!("{}.{}", case.name, self.extension()), source);
        }
        let lines = calls(cases)
            .enumerate()
            .map(|(at, (case, call))| self.line(at, case, call));
        let lines = Vec::from_iter(lines);
        match self {
            Self::C => {
                let include = |case: &Case| format!("#include \"{}.h\"\n", case.name).repeat(2);
                folder.write("games.h", String::from_iter(cases.iter().map(include)));
                folder.write("calls.h", lines.join("\n") + "\n");
            }
            Self::Rust => {
                // As modules, and included side by side under prefixes.
                let mount = |case: &Case| match self.prefix(case) {
                    Some(_) => format!("include!(\"{}.rs\");\n", case.name),
                    None => format!("pub mod {};\n", case.name),
                };
                let mounts = String::from_iter(cases.iter().map(mount));
                folder.write("games.rs", format!("#![no_std]\n{mounts}"));
                folder.write("calls.rs", format!("[{}]", lines.join(",\n")));
            }
            Self::JavaScript | Self::Python => {
                folder.write("package.json", r#"{"type": "module"}"#);
                folder.write("calls.json", format!("[{}]", lines.join(",\n")));
            }
        }
    }

    /// The entry of a driver's list for call number `at`.
    fn line(self, at: usize, case: &Case, call: &Call) -> String {
        let (game, name, shape) = (&case.name, self.name(case, call), call.shape);
        match self {
            Self::C => {
                let number = call
                    .bits
                    .map_or(format!("{game}_number"), |bits| format!("uint{bits}_t"));
                format!("CALL({at}, {shape:?}, {name}, {number}, {game})")
            }
            Self::Rust => match self.prefix(case) {
                Some(_) => format!("call!({shape:?}, games::{name})"),
                None => format!("call!({shape:?}, games::{game}::{name})"),
            },
            Self::JavaScript | Self::Python => format!(r#"["{shape:?}", "{game}", "{name}"]"#),
        }
    }
}
