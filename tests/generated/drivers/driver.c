// Answers queries with generated headers, on a host or on an AVR's serial port. The first line of
// input picks the game. games.h includes the headers, and calls.h names each with a macro below.

#include "games.h"
#include "port.h"

static uint64_t query[16];
static size_t count;

static int read_line(void)
{
    int c;
    for (query[0] = 0, count = 1; (c = get_char()) != '\n';) {
        if (c < 0) return 0;
        if (c == ' ') query[count++] = 0;
        else query[count - 1] = query[count - 1] * 10 + (uint64_t)(c - '0');
    }
    return 1;
}

static void put_digits(uint64_t number)
{
    if (number > 9) put_digits(number / 10);
    put_char((int)('0' + number % 10));
}

#define PUT(number) (put_digits((uint64_t)(number)), put_char(' '))
#define ASK(function) PUT(function(query[0], (unsigned)query[1]))

#define SUBTRACTION(name) ASK(name##_winning_moves);
#define WIDE(name) ASK(name##_wins); ASK(name##_best_move);
#define OPPONENT(name) SUBTRACTION(name) ASK(name##_legal_moves); WIDE(name)

#define COUNTING(name) { \
    uint8_t skills[16]; \
    for (size_t i = 1; i < count; i++) skills[i - 1] = (uint8_t)query[i]; \
    PUT(name##_best_count((unsigned)query[0], skills, count - 1)); \
    if (name##_best_count(0, NULL, 2) >= 0 || name##_best_count(0, skills, (size_t)-1) >= 0) PUT(0); \
}

#define VALUE(name) PUT(name##_nim_value(query[0]));
#define PILES(name, type) VALUE(name) { \
    type piles[16], leaves[2] = {0, 0}; \
    int fits = 1; \
    for (size_t i = 0; i < count; i++) fits &= (piles[i] = (type)query[i]) == query[i]; \
    if (fits) { \
        ptrdiff_t pile = name##_best_move(piles, count, leaves); \
        PUT(name##_wins(piles, count)); \
        PUT(pile); \
        if (pile >= 0) PUT(leaves[0]), PUT(leaves[1]); \
    } \
    if (name##_best_move(NULL, 1, leaves) >= 0 || name##_best_move(piles, 1, NULL) >= 0) PUT(0); \
}
#define PILES8(name) PILES(name, uint8_t)
#define PILES16(name) PILES(name, uint16_t)
#define PILES32(name) PILES(name, uint32_t)
#define PILES64(name) PILES(name, uint64_t)

int main(void)
{
    read_line();
    const uint64_t game = query[0];
    while (read_line()) {
#include "calls.h"
        put_char('\n');
    }
    return 0;
}
