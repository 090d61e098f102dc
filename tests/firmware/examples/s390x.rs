//! Prints the checksums on big-endian Linux. Raw system calls spare it a cross C library.

#![no_std]
#![no_main]

use core::fmt;

use takeaway_target_checks::{report_explanations, report_moves};

const EXIT: usize = 1;
const WRITE: usize = 4;

struct Stdout;

impl fmt::Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: the kernel only reads `text`.
        let written = unsafe { syscall(WRITE, 1, text.as_ptr() as usize, text.len()) };
        (written == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

unsafe fn syscall(number: usize, mut first: usize, second: usize, third: usize) -> usize {
    // SAFETY: the caller vouches for the call.
    unsafe {
        core::arch::asm!("svc 0", in("r1") number, inout("r2") first, in("r3") second, in("r4") third);
    }
    first
}

fn exit(code: usize) -> ! {
    loop {
        // SAFETY: it ends the process.
        unsafe { syscall(EXIT, code, 0, 0) };
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let printed = report_moves(&mut Stdout).and_then(|()| report_explanations(&mut Stdout));
    exit(printed.is_err().into())
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(101)
}
