use std::error::Error;
use std::path::Path;
use std::{env, fs};

use takeaway_tables::generate::Rules;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=rules.toml");
    let rules = Rules::from_toml(&fs::read_to_string("rules.toml")?)?;
    let out = Path::new(&env::var("OUT_DIR")?).join("game.rs");
    Ok(fs::write(out, rules.solve()?.to_rust(None))?)
}
