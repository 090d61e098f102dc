//! Calls every lookup on unknown input, with a panic handler that cannot be linked.
//! It links only if the optimiser removed every path to a panic.

#![no_std]
#![no_main]

use core::hint::black_box;

use takeaway_tables::calculator::Key;
use takeaway_tables::twenty_one::Position;

macro_rules! call_every_lookup {
    ($($form:ident)::+) => {{
        use $($form)::+::{calculator, twenty_one};

        let n = black_box(0);
        let last = black_box(Key::new(black_box(0)).ok());
        for key in calculator::winning_moves(n) {
            black_box(calculator::winning_replies(n, black_box(key)).contains(key));
        }
        black_box(calculator::can_win(n, last));
        #[cfg(feature = "explanations")]
        black_box(calculator::presses_left(n, last));
        if let Ok(position) = black_box(Position::new(black_box(0), black_box(&[]))) {
            black_box(twenty_one::best_option(position).numbers());
            #[cfg(feature = "explanations")]
            black_box(twenty_one::losing_odds(position));
        }
        black_box(twenty_one::get_best_option(black_box(0), black_box(&[])).ok());
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        call_every_lookup!(takeaway_tables::compact);
        #[cfg(not(feature = "explanations"))]
        call_every_lookup!(takeaway_tables);
        #[cfg(feature = "planted-panic")]
        black_box([0_u8; 4][black_box(0)]);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_lookup_can_panic() -> !;
    }
    a_lookup_can_panic()
}
