//! The Arduino sketch, unchanged, with a game of each family, played over its serial port.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use fastrand::Rng;
use takeaway_tables::generate::{Optimize, Options, Prefix, Rules};

use crate::families::{counting, piles, subtraction};
use crate::oracle::counting::Game as Counting;
use crate::oracle::games::{counting_rules, unrestricted};
use crate::oracle::piles::{Game as Piles, Kind};
use crate::play::Oracle;
use crate::tools::{Folder, project};

const AVR_GCC: &str = "avr-gcc -mmcu=atmega328p -Os";
const CORE: &str = "/usr/share/arduino/hardware/arduino/avr/cores/arduino";

fn example(name: &str) -> String {
    fs::read_to_string(project(&format!("examples/{name}"))).unwrap()
}

fn header(rules: &str) -> String {
    let options = Options::c().prefix(Prefix::new("game").unwrap());
    let table = Rules::from_toml(rules).unwrap().solve().unwrap();
    let options = options.play(true).optimize(Optimize::Size);
    table.source(&options).unwrap()
}

#[test]
fn the_sketch_has_the_header_that_the_generator_writes() {
    let generated = header(&example("rules/matches.toml"));
    assert!(example("arduino/game.h") == generated, "generate it again");
}

#[test]
#[ignore = "needs avr-gcc, simavr and the Arduino core"]
fn the_sketch_plays_a_game_of_each_family() {
    let folder = Folder::with_simulator();
    folder.write("arduino.ino", example("arduino/arduino.ino"));
    // As the Arduino IDE builds for an Uno. The core needs DECIMAL_DIG, which this avr-gcc lacks.
    let c = format!(
        "{AVR_GCC} -DF_CPU=16000000L -DARDUINO=10807 -DDECIMAL_DIG=__DECIMAL_DIG__ -I{CORE} \
         -I{CORE}/../../variants/standard -ffunction-sections -fdata-sections"
    );
    let cpp = format!("{c} -x c++ -std=gnu++11 -fno-exceptions -fno-threadsafe-statics");
    let core = format!("{c} -w -c {CORE}/*.c && {cpp} -w -c {CORE}/*.cpp && avr-ar rcs core.a *.o");
    folder.run(&core, "");
    let sketch = format!(
        "{cpp} -Wall -Werror -include Arduino.h -c arduino.ino -o sketch.obj && \
         {AVR_GCC} -Wl,--gc-sections sketch.obj core.a -lm -o sketch"
    );
    let play = |rules: &str, start: &[u64], players: usize, oracle: &dyn Oracle| {
        folder.write("game.h", header(rules));
        folder.run(&sketch, "");
        assert_plays(&folder, start, players, oracle);
    };

    let matches = subtraction::oracle(unrestricted([1, 3, 4]), 20);
    play(&example("rules/matches.toml"), &[20, 0], 2, &matches);
    let kayles = piles::oracle(Piles::normal(Kind::Octal(vec![0, 7, 7])), 10);
    play(&example("rules/kayles.toml"), &[10], 2, &kayles);
    let twenty_one = Counting {
        target: 21,
        max_say: 3,
        max_players: 10,
    };
    let rules = counting_rules(twenty_one);
    play(&rules, &[0, 1, 0, 1], 3, &counting::oracle(twenty_one));
}

/// Plays matches at both levels, and holds every line on the screen to the oracle.
fn assert_plays(folder: &Folder, start: &[u64], players: usize, oracle: &dyn Oracle) {
    let mut command = folder.command("./simulate atmega328p sketch slowly");
    let mut board = command.spawn().unwrap();
    let mut keyboard = board.stdin.take().unwrap();
    let mut screen = BufReader::new(board.stdout.take().unwrap()).lines();
    let mut read = || screen.next().unwrap().unwrap();
    let shown = |at: &[u64]| String::from_iter(at.iter().map(|n| format!(" {n}")));
    let (mut rng, mut has_erred) = (Rng::with_seed(9), false);
    for level in [2, 1, 1, 1] {
        assert!(read().starts_with("Level?"));
        writeln!(keyboard, "{level}").unwrap();
        let (mut now, mut turn) = (start.to_vec(), 0);
        let end = loop {
            let facts = oracle(&now).unwrap();
            if facts.moves.is_empty() {
                break facts;
            }
            if turn % players == 0 {
                assert_eq!(read(), format!("Position:{}", shown(&now)));
                for (number, next) in (1..).zip(&facts.moves) {
                    assert_eq!(read(), format!("{number} leaves{}", shown(next)));
                }
                let chosen = rng.usize(..facts.moves.len());
                // At first it is given a move that is not on the list.
                for typed in &[facts.moves.len(), chosen][turn.min(1)..] {
                    assert_eq!(read(), "Your move?");
                    writeln!(keyboard, "{}", typed + 1).unwrap();
                }
                now.clone_from(&facts.moves[chosen]);
            } else {
                let line = read();
                let is_said = |next: &&Vec<u64>| line == format!("I leave{}", shown(next));
                now.clone_from(facts.moves.iter().find(is_said).expect(&line));
                has_erred |= !facts.choices.contains(&now);
                assert!(level == 1 || !has_erred, "{line}");
            }
            turn += 1;
        };
        let loser = (turn - usize::from(end.chance.allows(0))) % players;
        assert_eq!(read(), if loser == 0 { "You lose." } else { "You win." });
    }
    assert!(has_erred, "the easy level is perfect");
    drop(keyboard);
    assert!(board.wait().unwrap().success());
}
