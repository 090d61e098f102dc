//! What each subcommand does for each family of games.
//!
//! A folder implements the traits of `../commands/` on its family's strategy interface, so it
//! serves a baked table and a user's own rules alike.

mod counting;
mod subtraction;
