//! The terminal's input, output and pictures. Nothing here knows a family.

pub mod answer;
pub mod choices;
pub mod failure;
pub mod input;
pub mod output;
pub mod picture;
pub mod progress;
pub mod sequence;
pub mod slice;
pub mod voice;
pub mod who;
