//! Where the table of a C header lives on each chip, and the macros that move it.

use takeaway_tables::generate::{Options, Prefix, Rules};

use crate::tools::{Folder, STRICT};

const MATCHES: &str = "game = 'subtraction'\nkeys = [1, 3, 4]\nup_to = 255";
/// What `best_moves.c` prints for [`MATCHES`].
const BEST_MOVES: &str = "11143411114341\n";
const TWENTY_ONE: &str = "game = 'counting'\ntarget = 21\nmax_say = 3\nmax_players = 10";

/// Writes `m.h`.
fn write_header(folder: &Folder, rules: &str) {
    let table = Rules::from_toml(rules).unwrap().solve().unwrap();
    let options = Options::c().prefix(Prefix::new("m").unwrap());
    folder.write("m.h", table.source(&options.opponent(true)).unwrap());
}

fn hex(digits: &str) -> u32 {
    u32::from_str_radix(digits.trim_start_matches("0x"), 16).unwrap()
}

/// The address and the kind of the one table in `a.out`, as `nm` shows them.
fn table_symbol(folder: &Folder, nm: &str) -> (u32, String) {
    let line = folder.run(&format!("{nm} a.out | grep bytes"), "");
    let [address, kind, _] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("not one table: {line}");
    };
    (hex(address), kind.to_owned())
}

#[test]
fn a_table_can_be_held_once_and_read_by_a_macro() {
    let folder = Folder::new();
    write_header(&folder, TWENTY_ONE);
    let ask = "m_best_count(17, (const uint8_t[]){1, 0, 0}, 3)";
    let other = format!("#include \"m.h\"\nint other(void) {{ return {ask}; }}\n");
    let main = format!(
        "#include <stdio.h>
        static int reads;
        #define M_TABLE_STORAGE __attribute__((section(\".far\")))
        #define M_TABLE_READ(address) (reads++, *(address))
        #define M_TABLE_DEFINE
        #include \"m.h\"
        int other(void);
        int main(void) {{ int a = {ask}, b = other(); printf(\"%d %d %d\", a, b, reads); }}\n"
    );
    folder.write("other.c", other);
    folder.write("main.c", main);
    folder.run(&format!("cc {STRICT} -DM_TABLE_EXTERN main.c other.c"), "");
    // Both lookups read their two bytes through the one file's macro.
    assert_eq!(folder.run("./a.out", ""), "2 2 4");
}

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn an_atmega2560_finds_the_table_among_64_kib_of_other_data() {
    let folder = Folder::with_simulator();
    write_header(&folder, MATCHES);
    let other = "__attribute__((progmem, used)) const char a[32767] = {1}, b[32767] = {1};";
    folder.write("data.c", other);
    folder.run("avr-gcc -mmcu=atmega2560 -c data.c -o other.o", "");
    for (flags, is_far) in [
        ("-Os other.o best_moves.c", true),
        ("-Os best_moves.c other.o", false),
        ("-O0 other.o best_moves.c", true),
        ("-Os other.o -x c++ -std=c++11 best_moves.c", true),
        ("-Os -DM_TABLE_DEFINE other.o best_moves.c", true),
        // A read of the user's own gets only a pointer, so the table must move.
        ("-DM_TABLE_READ=pgm_read_byte other.o best_moves.c", false),
    ] {
        folder.run(&format!("avr-gcc -mmcu=atmega2560 {STRICT} {flags}"), "");
        let (address, _) = table_symbol(&folder, "avr-nm");
        assert_eq!(address > 0xffff, is_far, "{flags}");
        let moves = folder.run("./simulate atmega2560 a.out", "");
        assert_eq!(moves, BEST_MOVES, "{flags}");
    }
}

#[test]
#[ignore = "needs avr-gcc and simavr"]
fn one_macro_alone_on_avr_is_right_or_asks_for_the_other() {
    let folder = Folder::with_simulator();
    write_header(&folder, MATCHES);
    let build = |macros: &str| {
        let avr_gcc = "avr-gcc -mmcu=atmega328p -Os -include avr/eeprom.h -include avr/pgmspace.h";
        folder.attempt(&format!("{avr_gcc} {STRICT} {macros} best_moves.c"), "")
    };
    for macros in [
        "-DM_TABLE_STORAGE=",
        "-DM_TABLE_READ=pgm_read_byte",
        "-DM_TABLE_STORAGE=PROGMEM -DM_TABLE_READ=pgm_read_byte",
    ] {
        build(macros).unwrap();
        let moves = folder.run("./simulate atmega328p a.out", "");
        assert_eq!(moves, BEST_MOVES, "{macros}");
    }
    for storage in ["PROGMEM", "EEMEM", "'__attribute__((used, progmem))'"] {
        let complaint = build(&format!("-DM_TABLE_STORAGE={storage}")).unwrap_err();
        assert!(complaint.contains("define_M_TABLE_READ_too"), "{complaint}");
    }
}

/// simavr has no ATtiny10, so this follows the instructions that make the pointer.
#[test]
#[ignore = "needs avr-gcc"]
fn an_attiny10_reads_where_its_flash_is_mapped() {
    let folder = Folder::new();
    write_header(&folder, MATCHES);
    let main = "#include \"m.h\"\nint main(void) { return m_moves_table(PINB); }\n";
    folder.write("main.c", main);
    for flags in ["-std=c99", "-x c++ -std=c++11"] {
        let avr_gcc = "avr-gcc -mmcu=attiny10 -Os";
        folder.run(&format!("{avr_gcc} {STRICT} {flags} main.c"), "");
        let mut pointer = 0_u32;
        for line in folder.run("avr-objdump -d a.out", "").lines() {
            pointer = match line.split_whitespace().collect::<Vec<_>>()[..] {
                [_, _, _, "subi", "r30,", low, ..] => pointer.wrapping_sub(hex(low)),
                [_, _, _, "sbci", "r31,", high, ..] => pointer.wrapping_sub(hex(high) << 8),
                [_, _, _, "ori", "r31,", high, ..] => pointer | hex(high) << 8,
                _ => pointer,
            };
        }
        assert_eq!(table_symbol(&folder, "avr-nm"), (0x16, "t".to_owned()));
        assert_eq!(pointer & 0xffff, 0x4016, "{flags}");
    }
}

#[test]
#[ignore = "needs avr-gcc"]
fn a_table_too_large_for_the_chip_says_what_to_lower() {
    let folder = Folder::new();
    folder.write("main.c", "#include \"m.h\"\n");
    let squares = |up_to| format!("game = 'subtraction'\nkeys = 'squares'\nup_to = {up_to}");
    let thirty_one = include_str!("../../examples/rules/thirty-one.toml").to_owned();
    let count_to_31 = TWENTY_ONE.replace("21", "31");
    for (rules, chip, advice) in [
        (count_to_31, "attiny13", Some("lower max_players or target")),
        (thirty_one, "attiny13", Some("lower the numbers of start")),
        (squares(80_000), "attiny85", Some("lower up_to")),
        (squares(80_000), "atmega328p", None),
        (squares(300_000), "atmega2560", Some("lower up_to")),
    ] {
        write_header(&folder, &rules);
        let built = folder.attempt(&format!("avr-gcc -mmcu={chip} -c main.c"), "");
        let Some(advice) = advice else {
            built.unwrap();
            continue;
        };
        let complaint = built.unwrap_err();
        let first = complaint.lines().find(|line| line.contains("error"));
        let expected = format!("too large for this chip; {advice}");
        assert!(first.unwrap().contains(&expected), "{complaint}");
    }
}

#[test]
#[ignore = "needs sdcc and ucsim"]
fn sdcc_holds_each_array_once() {
    let folder = Folder::new();
    // The second game has an array of rules inside a public function.
    for (rules, call) in [
        (TWENTY_ONE, "m_best_count(n, items, n)"),
        (
            "game = 'octal'\ncode = '0.137'\nup_to = 200",
            "m_best_move(items, n, items)",
        ),
    ] {
        write_header(&folder, rules);
        let calls = format!("n = {call};").repeat(3);
        let main = "#include \"m.h\"\nvolatile uint8_t n; uint8_t items[3];\n";
        folder.write("main.c", format!("{main}void main(void) {{ {calls} }}\n"));
        folder.run("sdcc -mmcs51 main.c", "");
        let copies = folder.run("grep -cE '^_.*_(bytes|digits)_[0-9_]*:' main.asm", "");
        assert_eq!(copies, "2\n", "{rules}");
    }
    write_header(&folder, MATCHES);
    folder.run("sdcc -mmcs51 --model-large best_moves.c -o program.ihx", "");
    assert_eq!(folder.run("sh ucsim.sh", ""), BEST_MOVES);
}

#[test]
#[ignore = "needs xtensa-lx106-elf-gcc and qemu-xtensa"]
fn an_esp8266_keeps_the_table_in_flash_and_reads_it_in_words() {
    let folder = Folder::new();
    write_header(&folder, MATCHES);
    let gcc = "xtensa-lx106-elf-gcc -Os -ffreestanding -nostdlib";
    let main = "#include \"m.h\"\nunsigned ask(uint8_t n) { return m_best_move(n, 0); }\n";
    folder.write("ask.c", main);
    // The second is what the Arduino core's PROGMEM stands for.
    for macros in [
        "",
        "'-DM_TABLE_STORAGE=__attribute__((section(\".irom.text.1\")))'",
    ] {
        folder.run(&format!("{gcc} {STRICT} {macros} -c ask.c"), "");
        let listing = folder.run("xtensa-lx106-elf-objdump -dt ask.o", "");
        let table = listing.lines().find(|line| line.contains(" bytes"));
        assert!(table.unwrap().contains(" .irom.text"), "{listing}");
        // A narrower load from flash is an exception on the chip, which QEMU would allow.
        let has = |load| listing.contains(load);
        assert!(has("l32i") && !has("l8ui") && !has("l16"), "{listing}");

        folder.run(&format!("{gcc} {macros} best_moves.c -lgcc"), "");
        assert_eq!(folder.run("qemu-xtensa -cpu lx106 a.out", ""), BEST_MOVES);
    }
}
