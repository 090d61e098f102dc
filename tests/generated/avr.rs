//! Generated C on simulated AVR chips. `benches/avr.py` holds the flash budgets.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use fastrand::Rng;
use takeaway_tables::generate::{Options, Prefix, Rules};

use crate::cases::CASES;
use crate::hosts::write_c;
use crate::oracle::games::unrestricted;
use crate::tools::{Folder, project};

const AVR_GCC: &str = "avr-gcc -mmcu=atmega328p -Os";

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn headers_agree_with_the_oracle_and_take_no_ram() {
    let folder = Folder::with_simulator();
    for (at, case) in CASES.iter().enumerate() {
        write_c(&folder, [case]);
        let language = ["-std=c99", "-x c++ -std=gnu++11"][at / 4 % 2];
        folder.run(
            &format!("{AVR_GCC} {language} -Wall -Wextra -Werror driver.c -o driver"),
            "",
        );
        // The driver has variables, but none with a first value, as a table in RAM would be.
        let sizes = folder.run("avr-size driver", "");
        assert_eq!(sizes.split_whitespace().nth(7), Some("0"), "{sizes}");
        case.assert_answered(150, 0, |queries| {
            folder.run("./simulate atmega328p driver", &format!("0\n{queries}"))
        });
    }
}

#[test]
fn the_sketch_has_the_header_that_the_generator_writes() {
    let table = Rules::subtraction([1, 3, 4])
        .up_to(255)
        .build()
        .unwrap()
        .solve()
        .unwrap();
    let options = Options::c()
        .prefix(Prefix::new("matches").unwrap())
        .opponent(true);
    let header = fs::read_to_string(project("examples/arduino/matches.h")).unwrap();
    assert_eq!(header, table.source(&options).unwrap());
}

#[test]
#[ignore = "needs avr-gcc, simavr and the Arduino core"]
fn the_sketch_plays_over_its_serial_port() {
    let folder = Folder::with_simulator();
    let (sketch, avr) = (
        project("examples/arduino"),
        "/usr/share/arduino/hardware/arduino/avr",
    );
    for file in ["arduino.ino", "matches.h"] {
        folder.write(file, fs::read(sketch.join(file)).unwrap());
    }
    // As the Arduino IDE builds for an Uno. The core needs DECIMAL_DIG, which this avr-gcc lacks.
    let core = format!("{avr}/cores/arduino");
    let build = format!(
        "{AVR_GCC} -DF_CPU=16000000L -DARDUINO=10807 -DDECIMAL_DIG=__DECIMAL_DIG__ -I{core} \
         -I{avr}/variants/standard -ffunction-sections -fdata-sections"
    );
    let cpp = format!("{build} -x c++ -std=gnu++11 -fno-exceptions -fno-threadsafe-statics");
    folder.run(
        &format!("{build} -w -c {core}/*.c && {cpp} -w -c {core}/*.cpp && avr-ar rcs core.a *.o"),
        "",
    );
    folder.run(
        &format!("{cpp} -Wall -Werror -include Arduino.h -c arduino.ino -o sketch.obj"),
        "",
    );
    folder.run(
        &format!("{AVR_GCC} -Wl,--gc-sections sketch.obj core.a -lm -o sketch"),
        "",
    );

    let mut board = folder
        .command("./simulate atmega328p sketch slowly")
        .spawn()
        .unwrap();
    let mut keyboard = board.stdin.take().unwrap();
    let mut screen = BufReader::new(board.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let (oracle, mut rng) = (unrestricted([1, 3, 4]).solve(21), Rng::with_seed(9));
    // Plays a game as well as can be, with a wrong key now and then. Returns whether it was won.
    let mut play = |level: u8| loop {
        let line = screen.next().unwrap();
        let typed = match line.split_once(' ').unwrap() {
            ("Level?", _) => level.into(),
            (winner, "win.") => return winner == "You",
            ("I", _) => continue,
            _ if rng.u8(..5) == 0 => 2,
            (pile, _) => oracle
                .winning_keys(pile.parse().unwrap(), 0)
                .pop()
                .unwrap_or([1, 3, 4][rng.usize(..3)]),
        };
        writeln!(keyboard, "{typed}").unwrap();
    };
    // The opener loses from 21, unless the other side slips.
    assert_eq!([2; 4].map(&mut play), [false; 4]);
    assert!([1; 4].map(&mut play).contains(&true));
    drop(keyboard);
    assert!(board.wait().unwrap().success());
}
