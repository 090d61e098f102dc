//! The `takeaway` command, run as users run it.

mod all_moves;
mod answers;
mod custom;
mod custom_piles;
mod custom_sums;
mod games;
mod generate;
mod input;
mod manual;
#[path = "../oracle/mod.rs"]
mod oracle;
mod output_file;
mod page;
mod page_words;
mod pipes;
mod play;
mod properties;
mod queries;
mod ranges;
mod results;
mod rules_files;
mod run;
mod screens;
mod solve;
mod tables;
mod who_wins;
mod words;
