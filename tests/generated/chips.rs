//! A sample of the cases in C, on simulated chips. `benches/avr.py` holds the flash budgets.

use fastrand::Rng;
use takeaway_tables::generate::Optimize;

use crate::case::{Case, Shape, assert_answered};
use crate::families::{CASES, who_wins};
use crate::languages::Language;
use crate::tools::Folder;

/// About one case in `one_in`, of those whose tables a 16-bit chip can hold.
fn sample(one_in: u8) -> Vec<[Case; 1]> {
    const MOST_TEXT: usize = 80_000;
    let mut rng = Rng::with_seed(one_in.into());
    let drawn = CASES.iter().filter(|_| rng.u8(..one_in) == 0);
    let mut cases = Vec::new();
    for case in drawn.filter(|case| case.source(Language::C, None).len() < MOST_TEXT) {
        let mut case = case.clone();
        case.calls.retain(|call| call.suits_chips);
        if !case.calls.is_empty() {
            cases.push([case]);
        }
    }
    assert!(cases.len() > 10);
    cases
}

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn avr_agrees_with_the_oracle_and_takes_no_ram() {
    let folder = Folder::with_simulator();
    for (at, case) in sample(3).iter().enumerate() {
        Language::C.write(&folder, case);
        let language = ["-std=c99", "-x c++ -std=gnu++11"][at % 2];
        // The larger chip has another way to read flash.
        let chip = ["atmega328p", "atmega328p", "atmega2560"][at % 3];
        // This compiler remarks on finding that a rule's `n - 2..n` is never empty. UBSan shows on
        // the host that nothing overflows.
        let warnings = "-Wall -Wextra -Werror -Wno-strict-overflow";
        let avr_gcc = format!("avr-gcc -mmcu={chip} -Os {warnings}");
        folder.run(&format!("{avr_gcc} {language} driver.c"), "");
        // The driver has variables, but none with a first value, as a table in RAM would be.
        let sizes = folder.run("avr-size a.out", "");
        assert_eq!(sizes.split_whitespace().nth(7), Some("0"), "{sizes}");
        assert_answered(case, Language::C, 40, |queries| {
            folder.run(&format!("./simulate {chip} a.out"), queries)
        });
    }
}

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn custom_tables_agree_on_and_around_every_position_on_avr() {
    let folder = Folder::with_simulator();
    let is_custom = |case: &&Case| case.calls.iter().any(|call| call.shape == Shape::Verdict);
    let is_usual = |case: &&Case| case.opponent && !case.play && case.optimize == Optimize::Speed;
    let cases = Vec::from_iter(CASES.iter().filter(is_custom).filter(is_usual));
    assert!(cases.len() > 10);
    for case in cases.into_iter().map(std::slice::from_ref) {
        Language::C.write(&folder, case);
        folder.run("avr-gcc -mmcu=atmega328p -Os -std=c99 driver.c", "");
        assert_answered(case, Language::C, usize::MAX, |queries| {
            folder.run("./simulate atmega328p a.out", queries)
        });
    }
}

#[test]
#[ignore = "needs xtensa-lx106-elf-gcc and qemu-xtensa"]
fn the_esp8266_agrees_with_the_oracle() {
    let cases = sample(12).concat();
    let folder = Folder::with(Language::C, &cases);
    let gcc = "xtensa-lx106-elf-gcc -Os -ffreestanding -nostdlib -mlongcalls -Wall -Wextra -Werror";
    folder.run(&format!("{gcc} driver.c -lgcc"), "");
    assert_answered(&cases, Language::C, 100, |queries| {
        folder.run("qemu-xtensa -cpu lx106 a.out", queries)
    });
}

#[test]
#[ignore = "needs sdcc and ucsim"]
fn the_8051_agrees_with_the_oracle() {
    let folder = Folder::new();
    // SDCC's library for this chip has no 64-bit division, so a game needs a bound.
    let is_narrow = |[case]: &[Case; 1]| {
        let source = case.source(Language::C, None);
        let is_bound = |line: &str| {
            line.split_once("up_to = ")
                .is_some_and(|(_, n)| n.len() < 9)
        };
        source.contains("\"counting\"") || source.lines().any(is_bound)
    };
    for case in sample(20).iter().filter(|case| is_narrow(case)) {
        Language::C.write(&folder, case);
        // Otherwise it reports each test that it optimises away, as in a game with no move.
        let sdcc = "sdcc -mmcs51 --model-large --stack-auto --less-pedantic";
        folder.run(&format!("{sdcc} driver.c -o program.ihx"), "");
        assert_answered(case, Language::C, 10, |queries| {
            folder.run("sh ucsim.sh", queries)
        });
    }
}

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn wythoff_is_played_up_to_65535_on_avr() {
    let case = [who_wins::wythoff_on_a_chip()];
    let folder = Folder::with_simulator();
    Language::C.write(&folder, &case);
    folder.run("avr-gcc -mmcu=atmega328p -Os -std=c99 driver.c", "");
    assert_answered(&case, Language::C, usize::MAX, |queries| {
        folder.run("./simulate atmega328p a.out", queries)
    });
}
