//! Solves both games and writes their tables to `OUT_DIR`, where the library includes them.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

// The library's own files, under the library's own names, so that `crate::` paths resolve in both
// and each layout has one definition. The script needs only the writing half of them.
#[allow(dead_code, unused_imports)]
#[path = "src"]
mod library {
    pub mod builtin {
        pub mod bake;
        pub mod shared;
    }
    pub mod families {
        pub mod counting {
            pub mod chances;
            mod rules;
            pub mod slots;
            pub mod table;
            pub use rules::*;
        }
        pub mod subtraction {
            mod classes;
            pub mod keys;
            pub mod lengths;
            pub mod period;
            pub mod rows;
            mod rules;
            pub mod table;
            pub use {keys::KeyList, rules::*};
        }
    }
    pub mod game {
        mod progress;
        pub mod repeat;
        mod stuck;
        pub use {progress::*, stuck::*};
    }
    pub mod storage {
        mod cells;
        mod fold;
        pub mod pack;
        mod trie;
        pub use {cells::*, fold::*, trie::*};
    }
}

use library::builtin::{self, bake};
use library::{families, game, storage};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns a script that it had to recompile, which covers the files above.
    println!("cargo::rerun-if-changed=build.rs");

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let (calculator, twenty_one) = (bake::calculator::files()?, bake::twenty_one::files());
    for (name, contents) in calculator.into_iter().chain(twenty_one) {
        fs::write(out.join(name), contents)?;
    }
    Ok(())
}
