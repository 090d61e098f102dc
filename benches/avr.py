#!/usr/bin/env python3
"""Flash, RAM and cycles of generated C on AVR, beside hand-written lines. Fails past a budget.

Needs avr-gcc, avr-libc and simavr. With --packtab it also measures that packer's tables, and then
needs `pip install packtab==1.9.0`.
"""

import io
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SMALL = "--opponent --up-to 255"
MATCH = "--play --optimize size"

# What each program calls, in terms of a byte `n`, a byte `last`, and an array of `count` `items`.
BEST = "takeaway_best_move(n, last)"
MOVES = "takeaway_winning_moves(n, last) >> 1"
COUNT = "takeaway_best_count(n, items, count)"
PILES = "takeaway_best_move(items, count, items)"
NEXT = "takeaway_best_move(items, count, items, last)"
PLAY = (
    "takeaway_moves(items, count, n, items, last) ^ takeaway_outcome(items, count, (void *)items)"
    " ^ takeaway_choose(items, count, n, ADC, items, last)"
)
# A match's cycles are those of the computer's move from the start.
CHOOSE = "takeaway_choose((void *)start, TAKEAWAY_START_COUNT, 0, n * 251u, (void *)items, TAKEAWAY_ROOM)"

FLASH = """
#include <avr/io.h>
#include "game.h"
int main(void) {
    for (;;) {
        #define n PINB
        #define last GPIOR0
        #define items (void *)(uintptr_t)GPIOR1
        #define count GPIOR2
        BODY;
    }
}
"""

# A whole program: the pins choose a move by its number, and show the reply and then the winner.
TOY = """
#include <avr/io.h>
#include "game.h"
int main(void) {
    for (;;) {
        takeaway_number now[TAKEAWAY_ROOM] = TAKEAWAY_START, next[TAKEAWAY_ROOM];
        ptrdiff_t count = TAKEAWAY_START_COUNT;
        uint8_t seat = 0;
        while (takeaway_moves(now, count, 0, next, TAKEAWAY_ROOM) > 0) {
            ptrdiff_t made = seat ? takeaway_choose(now, count, 10, ADC, now, TAKEAWAY_ROOM)
                                  : takeaway_moves(now, count, PINB, now, TAKEAWAY_ROOM);
            if (made <= 0) continue;
            count = made, seat ^= 1;
            for (uint8_t at = 0; at < count; at++) PORTB = now[at];
        }
        PORTB = takeaway_outcome(now, count, NULL) ^ seat;
    }
}
"""
TOY_BUDGET = 668

# Prints the mean cycles of a call, on the inputs that SETUP makes of `i` from 0 to 255.
CYCLES = """
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdlib.h>
#include "game.h"
static uint8_t items[12], *volatile start;
static volatile uint8_t n, last, count;
__attribute__((noinline)) static void call(void) { PORTB = (uint8_t)(CALL); }
__attribute__((noinline)) static void idle(void) { PORTB = n; }
static uint16_t time(void (*work)(void)) {
    TCNT1 = 0;
    TIFR1 = 1 << TOV1;
    work();
    uint16_t cycles = TCNT1;
    // Past the timer's 16 bits there is no figure, which is an error.
    if (TIFR1 & 1 << TOV1) sleep_mode();
    return cycles;
}
int main(void) {
    uint32_t total = 0;
    TCCR1B = 1;
    for (uint16_t i = 0; i < 256; i++) { SETUP; total += time(call) - time(idle); }
    char text[12];
    UCSR0B = 1 << TXEN0;
    for (char *c = ultoa((total + 128) / 256, text, 10);; c++) {
        while (!(UCSR0A & 1 << UDRE0)) {}
        UDR0 = *c ? *c : '\\n';
        if (!*c) sleep_mode();
    }
}
"""
SETUPS = {
    PLAY: "n = i; static takeaway_number first[] = TAKEAWAY_START; start = (void *)first",
    COUNT: "n = i % 21; count = 2 + i % 9; for (int s = 0; s < 10; s++) items[s] = (i << 1 | 1) >> s & 1",
    PILES: "count = 4; for (int p = 0; p < 4; p++) items[p] = (i >> 2 * p) % (2 * p + 2)",
}


@dataclass
class Row:
    game: str
    source: str
    header: str
    call: str
    budget: int | None = None
    chip: str = "attiny85"


def run(*command: str | Path, stdin: str = "") -> str:
    done = subprocess.run(command, input=stdin, text=True, capture_output=True, cwd=ROOT, check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout or done.stderr


def takeaway(arguments: str, stdin: str = "") -> str:
    return run("cargo", "run", "--quiet", "--", *arguments.split(), stdin=stdin)


def generated(game: str, flags: str, call: str, budget: int | None = None, chip: str = "attiny85") -> Row:
    rules = game if game in ("calculator", "twenty-one") else f"examples/rules/{game}.toml"
    header = takeaway(f"generate {rules} --emit c {flags}")
    return Row(game, f"`{flags}`" if flags else "the default", header, call, budget, chip)


def by_hand(game: str, line: str) -> Row:
    header = f"static inline uint8_t takeaway_best_move(uint8_t n, uint8_t last) {{ return {line}; }}"
    return Row(game, f"by hand: `{line}`", header, BEST.replace("last", "0"))


def packtab(game: str, values: list[int], wrapper: str, call: str) -> Row:
    """Its smallest table, kept in flash, behind the same checks as the generated code makes."""
    from packTab import Code, pack_table

    solution, code, text = pack_table(values, 0, compression=10), Code("packed"), io.StringIO()
    solution.genCode(code, "get", language="c")
    code.print_code(file=text, language="c")
    table = text.getvalue().replace("const uint", "const __flash uint")
    return Row(game, "packtab", f"// The table of {solution.cost} B\n{table}{wrapper}", call)


def packtab_rows() -> list[Row]:
    lines = takeaway("calculator", "".join(f"{n}\n" for n in range(67))).splitlines()
    sets = [sum(1 << int(key) - 1 for key in line.split()) for line in lines]
    calculator = """
    static inline uint32_t takeaway_winning_moves(uint64_t n, unsigned last) {
        static const __flash uint16_t allowed[] = {511, 26, 61, 50, 211, 495, 406, 152, 376, 176};
        return last > 9 ? 0 : packed_get(n < 66 ? n : 66) & allowed[last];
    }"""

    seatings = [" ".join(f"{bits:b}") for bits in range(2, 1024)]
    queries = "".join(f"{last} {seats}\n" for seats in seatings for last in range(21))
    slots: dict[int, int] = {}
    for answer in map(json.loads, takeaway("twenty-one --format json", queries).splitlines()):
        last, skills = answer["last"], answer["skills"]
        slot = last + 23 - len(skills)
        for level in reversed(skills[1:]):
            slot = slot << 1 | level
        if last + len(skills) < 21:
            slots[slot] = len(answer["say"]) - 1
    twenty_one = """
    static inline int takeaway_best_count(unsigned last, const uint8_t *skills, size_t players) {
        if (last >= 21 || players < 2 || players > 10 || !skills || skills[0] != 1) return -1;
        uint16_t slot = last + 23 - players;
        for (size_t seat = players - 1; seat > 0; seat--) {
            if (skills[seat] > 1) return -1;
            slot = slot << 1 | skills[seat];
        }
        return last + players >= 21 ? 1 : packed_get(slot) + 1;
    }"""
    counts = [slots.get(slot, 0) for slot in range(max(slots) + 1)]
    return [packtab("calculator", sets, calculator, MOVES), packtab("twenty-one", counts, twenty_one, COUNT)]


def build(folder: Path, chip: str, program: str, *macros: str) -> tuple[int, int]:
    """Compiles `program` to `a.out`, and returns its flash and its static RAM."""
    (folder / "main.c").write_text(program)
    flags = ["-Os", "-std=gnu99", f"-mmcu={chip}", *(f"-D{macro}" for macro in macros)]
    run("avr-gcc", *flags, folder / "main.c", "-o", folder / "a.out")
    text, data, bss = map(int, run("avr-size", folder / "a.out").split()[6:9])
    return text + data, data + bss


def measure(row: Row, folder: Path) -> bool:
    """Prints a row, and returns whether it is within its budget."""
    (folder / "game.h").write_text(f"#include <stddef.h>\n{row.header}")
    empty, _ = build(folder, row.chip, FLASH, "BODY=")
    flash, ram = build(folder, row.chip, FLASH, f"BODY=PORTB = {row.call}")
    setup = SETUPS.get(PLAY if PLAY in row.call else row.call, "n = i; last = 1")
    build(folder, "atmega328p", CYCLES, f"CALL={CHOOSE if PLAY in row.call else row.call}", f"SETUP={setup}")
    printed = run("sh", "-c", f"simavr -m atmega328p -f 16000000 {folder}/a.out 2>&1")
    cycles = re.findall(r"(\d+)\.", printed)[-1]
    table = "".join(re.findall(r"The table of (\d+) B", row.header)) or 0
    cells = [f"`{row.game}`", row.source, table, flash - empty, row.budget or "", ram, cycles]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return ram == 0 and flash - empty <= (row.budget or flash)


def measure_toy(folder: Path) -> bool:
    """Prints the size of a whole toy, and returns whether it is within its budget."""
    (folder / "game.h").write_text(generated("marienbad", "--play", PLAY).header)
    flash, ram = build(folder, "attiny85", TOY)
    print(f"A whole Marienbad toy: {flash} B of flash, against {TOY_BUDGET} B, and {ram} B of static RAM")
    return flash <= TOY_BUDGET


def main() -> None:
    rows = [
        by_hand("last-match-loses", "(n - 1) & 3"),
        generated("last-match-loses", SMALL, BEST, 64),
        by_hand("race-to-100", "n % 11"),
        generated("race-to-100", SMALL, BEST, 64),
        generated("matches", SMALL, BEST, 128),
        generated("calculator", "", MOVES),
        generated("calculator", "--optimize size", MOVES),
        generated("twenty-one", "", COUNT),
        generated("twenty-one", "--optimize size", COUNT, 1024),
        generated("count-to-31", "", COUNT, chip="atmega328p"),
        generated("count-to-31", "--optimize size", COUNT, chip="atmega328p"),
        generated("marienbad", SMALL, PILES),
        generated("kayles", SMALL, PILES),
        generated("marienbad", MATCH, PLAY, 668),
        generated("matches", MATCH, PLAY),
        generated("kayles", f"{MATCH} --up-to 32", PLAY, 1536),
        generated("wythoff", f"{MATCH} --up-to 31", PLAY, 4096),
        generated("wythoff", f"{MATCH} --no-lengths --up-to 65535", PLAY, 1024),
        generated("fibonacci", f"{MATCH} --no-lengths --up-to 32767", PLAY, 1024),
        generated("twenty-one", MATCH, PLAY, chip="atmega328p"),
        generated("thirty-one", f"{MATCH} --opponent", f"{PLAY} ^ {NEXT}", 32256, "atmega328p"),
    ]
    if sys.argv[1:] == ["--packtab"]:
        rows += packtab_rows()
    print("| Game | Source | Table | Flash | Budget | RAM | Cycles |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        over = [row.game for row in rows if not measure(row, Path(folder))]
        over += [] if measure_toy(Path(folder)) else ["the toy"]
    if over:
        sys.exit(f"over budget: {', '.join(over)}")


if __name__ == "__main__":
    main()
