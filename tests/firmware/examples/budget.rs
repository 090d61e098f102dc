//! The program whose flash is measured: one compact query of each game, on unknown input.

#![no_std]
#![no_main]

use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        #[cfg(feature = "calculator")]
        {
            use core::hint::black_box;
            use takeaway_tables::compact::calculator::winning_moves;
            black_box(winning_moves(black_box(0)).bits());
        }
        #[cfg(feature = "twenty-one")]
        {
            use core::hint::black_box;
            use takeaway_tables::compact::twenty_one::{Position, best_option};
            if let Ok(position) = Position::new(black_box(0), black_box(&[])) {
                black_box(best_option(position).count());
            }
        }
    }
}
