//! Answers one query of each game on a Cortex-M0, and prints through the debugger or emulator.
//!
//! ```sh
//! rustup target add thumbv6m-none-eabi
//! cargo run --release --example firmware    # needs qemu-system-arm
//! ```

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m as _; // Supplies the critical section that printing takes.
use cortex_m_rt::entry;
use cortex_m_semihosting::{debug, hprintln};
use panic_halt as _;
use takeaway_tables::compact::{calculator, twenty_one};

#[entry]
fn main() -> ! {
    // Stand-ins for real input. Given constants, the compiler would look the answers up itself.
    let (display, last_number, skills) = black_box((20, 17, [1, 0, 0]));

    hprintln!(
        "calculator {}: press {}",
        display,
        calculator::winning_moves(display)
    );
    match twenty_one::get_best_option(last_number, &skills) {
        Ok(say) => hprintln!("twenty-one {} 1 0 0: say {}", last_number, say),
        Err(error) => hprintln!("{}", error),
    }

    // Stops QEMU. On a board, leave this out.
    debug::exit(debug::EXIT_SUCCESS);
    loop {
        core::hint::spin_loop();
    }
}
