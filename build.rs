//! Solves both games and writes their tables to `OUT_DIR`, where the library includes them.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

// The library's own folders, under the library's own names, so that `crate::` paths resolve in
// both and each layout has one definition. The script needs only the writing half of them.
#[allow(dead_code, unused_imports)]
#[path = "src"]
mod library {
    pub mod families;
    pub mod game;
    pub mod storage;
    pub mod builtin {
        pub mod bake;
        pub mod shared;
    }
}

use library::builtin::{self, bake};
use library::{families, game, storage};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns a script that it had to recompile, which covers the folders above.
    println!("cargo::rerun-if-changed=build.rs");
    // How much of each family the library needs: see `src/families/mod.rs`.
    match cfg!(feature = "generate") {
        true => println!("cargo::rustc-cfg=run_time"),
        false => println!("cargo::rustc-cfg=lookups_only"),
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let (calculator, twenty_one) = (bake::calculator::files()?, bake::twenty_one::files());
    for (name, contents) in calculator.into_iter().chain(twenty_one) {
        fs::write(out.join(name), contents)?;
    }
    Ok(())
}
