pub mod code;
pub mod values;
