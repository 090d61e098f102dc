//! The two queries of `budget.rs`, on the games as `generate --optimize size` writes them.
//! `.ci/targets` measures it, and writes the files in `GENERATED`. It links only if no lookup can
//! panic.

#![no_std]
#![no_main]

use core::hint::black_box;

include!(concat!(env!("GENERATED"), "/calculator.rs"));
include!(concat!(env!("GENERATED"), "/twenty-one.rs"));

#[cfg(feature = "opponents")]
mod opponents {
    include!(concat!(env!("GENERATED"), "/opponents.rs"));
}

#[cfg(feature = "opponents")]
macro_rules! play {
    ($moves:ident, $outcome:ident, $choose:ident) => {
        let (at, next) = (black_box(&[][..]), black_box(&mut [][..]));
        black_box(opponents::$moves(at, black_box(0), next));
        black_box(opponents::$outcome(at));
        black_box(opponents::$choose(at, black_box(0), black_box(0), next));
    };
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let last_key = if cfg!(feature = "replies") {
            black_box(0)
        } else {
            0
        };
        black_box(winning_moves(black_box(0), last_key));
        black_box(best_count(black_box(0), black_box(&[])));
        #[cfg(feature = "opponents")]
        {
            black_box(opponents::sets_best_move(black_box(0), black_box(0)));
            black_box(opponents::losers_best_move(black_box(0), black_box(0)));
            black_box(opponents::wide_best_move(black_box(0), black_box(0)));
            black_box(opponents::kayles_best_move(black_box(&[])));
            play!(kayles_moves, kayles_outcome, kayles_choose);
            play!(nim_moves, nim_outcome, nim_choose);
            play!(pad_moves, pad_outcome, pad_choose);
            play!(count_moves, count_outcome, count_choose);
            play!(wythoff_moves, wythoff_outcome, wythoff_choose);
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_lookup_can_panic() -> !;
    }
    a_lookup_can_panic()
}
