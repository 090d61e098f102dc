use takeaway_tables::generate::{BuildError, Options, build};

fn main() -> Result<(), BuildError> {
    build("rules.toml", "game.rs", &Options::rust().opponent(true))
}
