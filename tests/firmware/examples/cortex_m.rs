//! Prints the checksums on a Cortex-M0. Linking it shows that both full tables fit in 256 KiB.

#![no_std]
#![no_main]

use cortex_m_semihosting::{debug, hio};
use panic_halt as _;
#[cfg(feature = "explanations")]
use takeaway_target_checks::report_explanations as report;
#[cfg(not(feature = "explanations"))]
use takeaway_target_checks::report_moves as report;

#[cortex_m_rt::entry]
fn main() -> ! {
    let printed = hio::hstdout().and_then(|mut out| report(&mut out).map_err(|_| ()));
    debug::exit(printed);
    loop {
        core::hint::spin_loop();
    }
}
