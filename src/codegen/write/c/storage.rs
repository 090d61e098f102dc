//! The macros of a C header that say where its arrays live on each chip, and how they are read.
//!
//! A user may set `_TABLE_STORAGE`, `_TABLE_READ`, `_TABLE_DEFINE` and `_TABLE_EXTERN`. The
//! functions use `_INLINE`, `_TABLE_LINKAGE`, `_TABLE_STORAGE` and `_TABLE_BYTE(table, at)`.

use crate::codegen::code::Program;
use crate::codegen::write::SMALL_TARGET_BYTES;

/// What an AVR's 16-bit pointer reaches of its flash, less the interrupt vectors.
const NEAR_FLASH_BYTES: usize = 0xff00;

/// Every AVR has room for a table that is smaller than this.
const LEAST_FLASH_BYTES: usize = 512;

/// The macros, whose names start with `upper`. `advice` is the error for a table that does not fit.
pub fn macros(program: &Program, upper: &str, advice: &str) -> String {
    let inline = format!(
        r#"
// SDCC would copy an inline function into each call, along with any table in it.
#ifdef __SDCC
#define {upper}_INLINE static
#else
#define {upper}_INLINE static inline
#endif
"#
    );
    let sizes = || program.arrays().map(|array| array.bytes.len());
    let total: usize = sizes().sum();
    let Some(largest) = sizes().max() else {
        return inline;
    };
    let refuse = |can_fail: bool, test: String| match can_fail {
        true => format!("#if {test}\n#error \"{advice}\"\n#endif\n"),
        false => String::new(),
    };
    let fits_flash = refuse(
        total >= LEAST_FLASH_BYTES,
        match total {
            ..=NEAR_FLASH_BYTES => format!("defined(FLASHEND) && FLASHEND < {total}"),
            _ => format!("FLASHEND < {total} || defined({upper}_TABLE_READ)"),
        },
    );
    let fits_object = refuse(
        largest > SMALL_TARGET_BYTES,
        format!("defined(__PTRDIFF_MAX__) && __PTRDIFF_MAX__ < {largest}"),
    );
    format!(
        r#"{inline}
// Where the table is kept, and how a byte of it is read. To choose otherwise, first define
// {upper}_TABLE_STORAGE and {upper}_TABLE_READ(address).
#if defined(__AVR__) && !defined({upper}_TABLE_STORAGE)
#include <avr/pgmspace.h>
{fits_flash}#if defined({upper}_TABLE_READ) && FLASHEND > 0xffff
// An address reaches only the first 64 KiB of flash, and the linker puts this section first.
#define {upper}_TABLE_STORAGE __attribute__((section(".progmem.gcc_table")))
#else
#define {upper}_TABLE_STORAGE PROGMEM
#endif
#ifndef {upper}_TABLE_READ
#ifdef __AVR_TINY__
// Flash is mapped at 0x4000. Some compilers add that to the address, and some do not.
#define {upper}_TABLE_READ(address) (*(const uint8_t *)((uintptr_t)(address) | 0x4000))
#else
#define {upper}_TABLE_READ(address) pgm_read_byte(address)
#endif
#if FLASHEND > 0xffff
#define {upper}_TABLE_BYTE(table, at) pgm_read_byte_far(__extension__ pgm_get_far_address(table) + (at))
#endif
#endif
#elif defined(__AVR__) && !defined(__AVR_TINY__) && !defined({upper}_TABLE_READ)
// A plain read sees only RAM, so it will do only if the storage is defined as nothing.
#define {upper}_TABLE_QUOTE(...) #__VA_ARGS__
#define {upper}_TABLE_IS_EMPTY(...) (sizeof {upper}_TABLE_QUOTE(__VA_ARGS__) == 1)
typedef char define_{upper}_TABLE_READ_too[{upper}_TABLE_IS_EMPTY({upper}_TABLE_STORAGE) ? 1 : -1];
#elif defined(__XTENSA_CALL0_ABI__) && !defined({upper}_TABLE_READ)
// An ESP8266 copies plain constants to RAM, and reads its flash only in aligned words.
#ifndef {upper}_TABLE_STORAGE
#define {upper}_TABLE_STORAGE __attribute__((section(".irom.text"), aligned(4)))
#endif
static inline uint8_t {upper}_TABLE_FETCH(uintptr_t address)
{{
    uint32_t word;
    __asm__("l32i %0, %1, 0" : "=r"(word) : "r"(address & ~3u));
    return (uint8_t)(word >> address % 4 * 8);
}}
#define {upper}_TABLE_READ(address) {upper}_TABLE_FETCH((uintptr_t)(address))
#endif
#ifndef {upper}_TABLE_STORAGE
#define {upper}_TABLE_STORAGE
#endif
#ifndef {upper}_TABLE_READ
#define {upper}_TABLE_READ(address) (*(address))
#endif
#ifndef {upper}_TABLE_BYTE
#define {upper}_TABLE_BYTE(table, at) {upper}_TABLE_READ(&table[at])
#endif
{fits_object}
// Each source file that does a lookup holds the table. To hold it once, define
// {upper}_TABLE_DEFINE in one file and {upper}_TABLE_EXTERN in the others.
#if defined({upper}_TABLE_DEFINE) || defined({upper}_TABLE_EXTERN)
#define {upper}_TABLE_LINKAGE
#else
#define {upper}_TABLE_LINKAGE {upper}_INLINE
#endif
"#
    )
}
