// Answers queries from generated headers, as `takeaway solve` would. Its argument names the game.

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games.h"

static void subtraction(uint32_t (*moves)(uint64_t, unsigned), const unsigned *keys, int count)
{
    assert(moves(5, 1001) == 0 && moves(5, 65536 + keys[0]) == 0 && moves(5, UINT_MAX) == 0);
    unsigned long long n;
    unsigned last;
    while (scanf("%llu %u", &n, &last) == 2) {
        uint32_t set = moves(n, last);
        for (int i = 0; set; i++, set >>= 1) {
            assert(i < count);
            if (set & 1) printf(set > 1 ? "%u " : "%u", keys[i]);
        }
        puts("");
    }
}

static void counting(int (*best)(unsigned, const uint8_t *, size_t))
{
    static const uint8_t skilled[13] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    static const uint8_t unskilled[2] = {0, 1}, invalid[2] = {1, 2};
    assert(best(255, skilled, 2) < 0 && best(256, skilled, 2) < 0 && best(UINT_MAX, skilled, 2) < 0);
    assert(best(0, NULL, 0) < 0 && best(0, NULL, 2) < 0 && best(0, skilled, 1) < 0);
    assert(best(0, skilled, 13) < 0 && best(0, skilled, SIZE_MAX) < 0);
    assert(best(0, unskilled, 2) < 0 && best(0, invalid, 2) < 0);
    char line[64];
    while (fgets(line, sizeof line, stdin)) {
        char *rest;
        unsigned last = (unsigned)strtoul(line, &rest, 10);
        uint8_t skills[12];
        size_t players = 0;
        while (*rest == ' ') skills[players++] = (uint8_t)strtoul(rest, &rest, 10);
        unsigned count = (unsigned)best(last, skills, players);
        assert(count <= 16);
        for (unsigned i = 1; i <= count; i++) printf(i < count ? "%u " : "%u\n", last + i);
    }
}

#define SUBTRACTION(name, NAME) \
    if (!strcmp(argv[1], #name)) { \
        const unsigned keys[] = NAME##_KEYS; \
        subtraction(name##_winning_moves, keys, NAME##_KEY_COUNT); \
    }
#define COUNTING(name) \
    if (!strcmp(argv[1], #name)) counting(name##_best_count);

int main(int argc, char **argv)
{
    assert(argc == 2);
#include "calls.h"
    return 0;
}
