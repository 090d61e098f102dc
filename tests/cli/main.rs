//! The `takeaway` command, run as users run it.

mod answers;
mod input;
#[path = "../oracle/mod.rs"]
mod oracle;
mod pipes;
mod play;
mod run;
mod screens;
