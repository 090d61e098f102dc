//! Rules before they are checked, and the files that hold them. Nothing here knows a family.
//!
//! A [`file`], the builder or the command's flags fill in a [`Draft`], which a family checks once.

mod draft;
mod entry;
pub mod file;
pub mod keys;
mod wordings;

pub use draft::Draft;
pub use entry::{Entry, Field, Origin, Value};
pub use keys::{Form, Key, Kind};
