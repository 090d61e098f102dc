//! Solves both games and writes their tables to `OUT_DIR`, where the library includes them.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

// The library's own folders, under the library's own names, so that `crate::` paths resolve in
// both and each layout has one definition. The script needs only the writing half of them.
#[allow(dead_code)]
#[path = "src"]
mod shared {
    pub mod layout;
    pub mod pack;
    pub mod rules;
    pub mod solve;
}
use shared::{layout, pack, rules, solve};

#[path = "src/bake/mod.rs"]
mod bake;

use bake::{compact, full};
use rules::{CALCULATOR, TWENTY_ONE};
use solve::counting::Solution;
use solve::period;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns a script that it had to recompile, which covers the folders above.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    let calculator = period::prove(&CALCULATOR, &mut |_, _| {})
        .ok_or("cannot prove that the calculator game repeats")?;
    let twenty_one = Solution::<u64>::new(TWENTY_ONE, &mut |_, _| {});

    fs::write(out.join("calculator.bin"), full::calculator_blob())?;
    for (name, source) in [
        ("calculator_fold.rs", full::blob_fold(calculator.fold)),
        ("twenty_one_map.rs", full::twenty_one_map(&twenty_one)),
        ("calculator_period.rs", format!("{:?}", calculator.fold)),
        (
            "calculator_moves.rs",
            compact::calculator_moves(&calculator),
        ),
        (
            "twenty_one_counts.rs",
            compact::twenty_one_counts(&twenty_one),
        ),
    ] {
        fs::write(out.join(name), source)?;
    }
    Ok(())
}
