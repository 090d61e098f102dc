//! Indented lines of code, broken where they would be too long.

use super::text::{Parts, Text};

/// A longer line is broken, where that can be done.
pub const LINE_WIDTH: usize = 100;

#[derive(Clone, Copy)]
pub struct Layout {
    pub indent: &'static str,
    /// Whether a long expression is broken, which may take brackets that mean nothing.
    pub breaks_expressions: bool,
}

pub struct Lines {
    text: String,
    layout: Layout,
    depth: usize,
}

impl Lines {
    /// The lines of a function's body.
    pub fn body(layout: Layout) -> Self {
        Self {
            text: String::new(),
            layout,
            depth: 1,
        }
    }

    /// Lines that are not indented.
    pub fn top(layout: Layout) -> Self {
        Self {
            depth: 0,
            ..Self::body(layout)
        }
    }

    /// The line that `fill` would add, if it would add only one.
    pub fn single(&self, fill: impl FnOnce(&mut Self)) -> Option<String> {
        let mut lines = Self::top(self.layout);
        fill(&mut lines);
        let line = lines.text.strip_suffix('\n')?;
        (!line.contains('\n')).then(|| line.to_owned())
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// How long a line may be here.
    pub fn room(&self) -> usize {
        LINE_WIDTH.saturating_sub(self.depth * self.layout.indent.len())
    }

    pub fn add(&mut self, line: &str) {
        if !line.is_empty() {
            self.text += &self.layout.indent.repeat(self.depth);
        }
        self.text += line;
        self.text.push('\n');
    }

    pub fn indented(&mut self, fill: impl FnOnce(&mut Self)) {
        self.depth += 1;
        fill(self);
        self.depth -= 1;
    }

    /// Adds `text` between a `start` and an `end`, on as many lines as it needs.
    pub fn fit(&mut self, start: &str, text: &Text, end: &str) {
        let must_break = self.layout.breaks_expressions && !self.fits(start, text, end);
        match &text.parts {
            Parts::Chain(_) if must_break => {
                self.add(&format!("{start}("));
                self.indented(|lines| lines.item(text, ""));
                self.add(&format!("){end}"));
            }
            Parts::Enclosed { open, items, close } if must_break => {
                let comma = if items.len() > 1 { "," } else { "" };
                self.add(&format!("{start}{open}"));
                self.indented(|lines| items.iter().for_each(|item| lines.item(item, comma)));
                self.add(&format!("{close}{end}"));
            }
            _ => self.add(&format!("{start}{text}{end}")),
        }
    }

    /// Adds `text` within brackets, where a chain needs none of its own.
    fn item(&mut self, text: &Text, end: &str) {
        match &text.parts {
            Parts::Chain(links) if !self.fits("", text, end) => {
                for (at, link) in links.iter().enumerate() {
                    let end = if at + 1 == links.len() { end } else { "" };
                    self.fit(&link.lead(), &link.operand, end);
                }
            }
            _ => self.fit("", text, end),
        }
    }

    fn fits(&self, start: &str, text: &Text, end: &str) -> bool {
        start.len() + text.len() + end.len() <= self.room()
    }

    /// Adds the words of `prose`, with a `marker` before each line.
    pub fn prose(&mut self, marker: &str, prose: &str) {
        for line in wrapped(prose, self.room().saturating_sub(marker.len())) {
            self.add(&format!("{marker}{line}"));
        }
    }
}

/// Each line of `prose`, cut between words into lines of at most `width`.
fn wrapped(prose: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in prose.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && line.len() + 1 + word.len() > width {
                lines.push(std::mem::take(&mut line));
            }
            if !line.is_empty() {
                line.push(' ');
            }
            line += word;
        }
        lines.push(line);
    }
    lines
}
