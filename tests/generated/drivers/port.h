// get_char and put_char on each machine that runs the C drivers. get_char is negative at the end of
// the input, where the machine can tell.

#if defined(__AVR__)

// The serial port at its fastest, for `simulate.c` to talk to.
#include <avr/io.h>

__attribute__((constructor)) static void open_port(void)
{
    UCSR0A = 1 << U2X0;
    UBRR0 = 1;
    UCSR0B = 1 << RXEN0 | 1 << TXEN0;
}

static inline int get_char(void)
{
    while (!(UCSR0A & 1 << RXC0)) {}
    return UDR0;
}

static inline void put_char(int c)
{
    while (!(UCSR0A & 1 << UDRE0)) {}
    UDR0 = (uint8_t)c;
}

#elif defined(__SDCC)

// The interface of ucsim, which takes a letter and then gives or takes a byte.
static volatile __xdata __at(0xffff) unsigned char simulator;

static int get_char(void)
{
    simulator = 'f';
    if (!simulator) simulator = 's';
    simulator = 'r';
    return simulator;
}

static void put_char(int c)
{
    simulator = 'w';
    simulator = (unsigned char)c;
}

#elif defined(__XTENSA__)

// The ESP8266's processor, which QEMU runs as a Linux process with no C library.
enum { READ = 12, WRITE = 13, EXIT = 118 };

static int call_linux(int number, int first, unsigned char *byte)
{
    register int a2 __asm__("a2") = number, a6 __asm__("a6") = first, a4 __asm__("a4") = 1;
    register unsigned char *a3 __asm__("a3") = byte;
    __asm__ volatile("syscall" : "+r"(a2) : "r"(a6), "r"(a3), "r"(a4) : "memory");
    return a2;
}

static inline int get_char(void)
{
    unsigned char c = 0;
    return call_linux(READ, 0, &c) == 1 ? c : -1;
}

static inline void put_char(int c)
{
    call_linux(WRITE, 1, &(unsigned char){(unsigned char)c});
}

#include "rom.h"

int main(void);

void _start(void)
{
    call_linux(EXIT, main(), 0);
}

#else

#include <stdio.h>
#define get_char getchar
#define put_char putchar

#endif
