// The serial port of an AVR at its fastest, for `simulate.c` to talk to.

#include <avr/io.h>

__attribute__((constructor)) static void open_port(void)
{
    UCSR0A = 1 << U2X0;
    UBRR0 = 1;
    UCSR0B = 1 << RXEN0 | 1 << TXEN0;
}

static int get_char(void)
{
    while (!(UCSR0A & 1 << RXC0)) {}
    return UDR0;
}

static void put_char(int c)
{
    while (!(UCSR0A & 1 << UDRE0)) {}
    UDR0 = (uint8_t)c;
}
