// Answers queries with generated headers, as `case.rs` describes. games.h includes the headers, and
// calls.h has a CALL for each function, which names one of the shapes below.

#include "games.h"
#include "port.h"

enum { MOST = 20 };

// An 8051's stack is too small for lists.
#ifdef __SDCC
#define LIST static
#else
#define LIST
#endif

// The number of the call, and then its query.
static uint64_t line[MOST + 1];
#define query (line + 1)
static size_t count;

static int read_line(void)
{
    int c;
    for (line[0] = 0, count = 0; (c = get_char()) != '\n';) {
        if (c < 0) return 0;
        if (c == ' ') line[++count] = 0;
        else line[count] = (line[count] << 3) + (line[count] << 1) + (uint64_t)(c - '0');
    }
    return 1;
}

// In hexadecimal, as a small chip takes long to divide.
static void put(uint64_t number)
{
    int shift = 0;
    while (shift < 60 && number >> shift > 15) shift += 4;
    for (; shift >= 0; shift -= 4) {
        int digit = (int)(number >> shift & 15);
        put_char(digit + (digit < 10 ? '0' : 'a' - 10));
    }
    put_char(' ');
}

static inline unsigned draw(void)
{
    static uint32_t state;
    state = state * 1664525 + 1013904223;
    return (unsigned)(state >> 16);
}

#define REQUIRE(is_valid) if (!(is_valid)) { put_char('-'); return; }
// Spoils the answer unless the test holds.
#define CHECK(test) if (!(test)) put_char('?');

// Makes `items` and `length` of the query past `first`. What their type cannot hold is refused.
#define ITEMS(type, first) \
    LIST type items[MOST] = {0}; \
    size_t length = count - first; \
    for (size_t i = 0; i < length; i++) { \
        items[i] = (type)query[first + i]; \
        REQUIRE(items[i] == query[first + i]) \
    }
#define PUT_POSITION(numbers, length) \
    put((uint64_t)length); \
    for (ptrdiff_t i = 0; i < length; i++) put(numbers[i]);

#define Constant(type, game, name) put(name);

#define Constants(type, game, ...) \
    const uint64_t numbers[] = __VA_ARGS__; \
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) put(numbers[i]);

// Only in Nim with no bound is -1 also a value.
#define Pile(type, game, name) \
    uint64_t value = (uint64_t)name(query[0]); \
    REQUIRE(value != ~(uint64_t)0 || (uint64_t)name(value - 1) == value - 1) \
    put(value);

#define Pair(type, game, name) put((uint64_t)name(query[0], (unsigned)query[1]));

#define Seats(type, game, name) \
    ITEMS(uint8_t, 1) \
    CHECK(name(0, NULL, 2) == -1 && name(0, items, (size_t)-1) == -1) \
    int said = name((unsigned)query[0], items, length); \
    REQUIRE(said != -1) \
    put((uint64_t)said);

#define Piles(type, game, name) ITEMS(type, 0) put((uint64_t)name(items, length));

#define Cut(type, game, name) \
    ITEMS(type, 0) \
    type leaves[2] = {0, 0}; \
    CHECK(name(NULL, 1, leaves) == -1 && name(items, 1, NULL) == -1) \
    ptrdiff_t pile = name(items, length, leaves); \
    REQUIRE(pile != -1) \
    put((uint64_t)pile), put(leaves[0]), put(leaves[1]);

#define Verdict(type, game, name) \
    ITEMS(type, 0) \
    int wins = name(items, length); \
    REQUIRE(wins != -1) \
    put((uint64_t)wins);

// It is written over its own position.
#define Next(type, game, name) \
    ITEMS(type, 0) \
    ptrdiff_t made = name(items, length, items, MOST); \
    REQUIRE(made != -1) \
    for (ptrdiff_t i = 0; i < made; i++) put(items[i]);

#define Moves(type, game, name) \
    ITEMS(type, 0) \
    LIST type next[MOST] = {0}, same[MOST]; \
    CHECK(name(NULL, 3, 0, next, MOST) == -1) \
    for (size_t index = 0;; index++) { \
        ptrdiff_t made = name(items, length, index, next, MOST); \
        REQUIRE(made != -1) \
        if (made == 0) return; \
        PUT_POSITION(next, made) \
        /* The move needs just that much room, and may be written over its own position. */ \
        for (size_t i = 0; i < MOST; i++) same[i] = items[i]; \
        CHECK(name(same, length, index, same, (size_t)made - 1) == -1) \
        CHECK(name(same, length, index, NULL, MOST) == -1) \
        CHECK(name(same, length, index, same, (size_t)made) == made) \
        for (ptrdiff_t i = 0; i < MOST; i++) CHECK(same[i] == (i < made ? next : items)[i]) \
    }

#define Outcome(type, game, name) \
    ITEMS(type, 0) \
    game##_worth worth = {0, 0, 0, 0}; \
    int wins = name(items, length, &worth); \
    CHECK(name(NULL, 3, &worth) == -1 && name(items, length, NULL) == wins) \
    REQUIRE(wins != -1) \
    CHECK(wins == worth.wins && (worth.has_length || worth.length == 0)) \
    put(worth.wins), put(worth.losing_chance); \
    if (worth.has_length) put(worth.length);

// Each move is written over its own position.
#define Choose(type, game, name) \
    for (uint64_t draws = query[0]; draws > 0; draws--) { \
        ITEMS(type, 2) \
        ptrdiff_t made = name(items, length, (unsigned)query[1], draw(), items, MOST); \
        REQUIRE(made != -1) \
        if (made == 0) return; \
        PUT_POSITION(items, made) \
    }

#define ChanceAfter(type, game, name) \
    ITEMS(type, 1) \
    int32_t chance = name(items, length, (unsigned)query[0]); \
    REQUIRE(chance != -1) \
    put((uint64_t)chance);

#define CALL(at, shape, name, type, game) static void call##at(void) { shape(type, game, name) }
#include "calls.h"
#undef CALL

int main(void)
{
    while (read_line()) {
#define CALL(at, shape, name, type, game) if ((unsigned)line[0] == at) call##at();
#include "calls.h"
        put_char('\n');
    }
    return 0;
}
