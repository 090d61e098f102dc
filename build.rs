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

use bake::{compact, explain, full};
use rules::{CALCULATOR, TWENTY_ONE};
use solve::counting::Solution;
use solve::{lengths, period};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns a script that it had to recompile, which covers the folders above.
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);

    let calculator = period::prove(&CALCULATOR, &mut |_, _| {})
        .ok_or("cannot prove that the calculator game repeats")?;
    let lengths = lengths::prove(&CALCULATOR).ok_or("cannot prove how game lengths grow")?;
    let twenty_one = Solution::<u64>::new(TWENTY_ONE, &mut |_, _| {});

    let write = |name: &str, source: String| fs::write(out.join(name), source);

    fs::write(out.join("calculator.bin"), full::calculator_blob())?;
    write("blob_fold.rs", full::blob_fold(calculator.fold))?;
    write("map.rs", full::twenty_one_map(&twenty_one))?;

    write("fold.rs", format!("{:?}", calculator.fold))?;
    write("moves.rs", compact::calculator_moves(&calculator))?;
    write("counts.rs", compact::twenty_one_counts(&twenty_one))?;

    write("lengths.rs", explain::calculator_lengths(&lengths))?;
    write("odds.rs", explain::twenty_one_odds(&twenty_one))?;
    Ok(())
}
