/* What a contestant would write for each game: fill a flat array of lengths, in an order that
 * makes every successor come first. Prints the length of the position that is asked about.
 *
 * For a pile of several, it fills an array of nim values, and prints the last.
 *
 *     peer lasker N | peer half N
 *     peer wythoff A B | peer divisors N | peer doubling A B GOAL | peer tripling A B GOAL
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In these games the mover wins just when the length is odd. */
struct best {
    int win;  /* The shortest even length among the successors. */
    int loss; /* The longest of all. */
};

enum { NONE = 1 << 30 };

static inline void consider(struct best *best, int length) {
    if (length % 2 == 0 && length < best->win) best->win = length;
    if (length > best->loss) best->loss = length;
}

static inline int length_of(struct best best) {
    return 1 + (best.win != NONE ? best.win : best.loss);
}

static int *lengths(int rows, int columns) {
    int *cells = calloc((size_t)rows * (size_t)columns, sizeof *cells);
    if (!cells) exit(1);
    return cells;
}

static int wythoff(int last_a, int last_b) {
    const int row = last_b + 1;
    int *length = lengths(last_a + 1, row);
    for (int a = 0; a <= last_a; a++)
        for (int b = 0; b <= last_b; b++) {
            struct best best = {NONE, -1};
            for (int k = 1; k <= a; k++) consider(&best, length[(a - k) * row + b]);
            for (int k = 1; k <= b; k++) consider(&best, length[a * row + b - k]);
            for (int k = 1; k <= a && k <= b; k++) consider(&best, length[(a - k) * row + b - k]);
            length[a * row + b] = length_of(best);
        }
    return length[last_a * row + last_b];
}

static int divisors(int last) {
    int *length = lengths(1, last + 1);
    for (int n = 1; n <= last; n++) {
        struct best best = {NONE, -1};
        for (int d = 1; d < n; d++)
            if (n % d == 0) consider(&best, length[n - d]);
        length[n] = length_of(best);
    }
    return length[last];
}

static inline int growing(int factor, int first_a, int first_b, int goal) {
    const int row = factor * goal;
    int *length = lengths(row, row);
    for (int a = goal - 1; a >= first_a; a--)
        for (int b = goal - 1 - a; b >= first_b; b--) {
            struct best best = {NONE, -1};
            consider(&best, length[(a + 1) * row + b]);
            consider(&best, length[a * row + b + 1]);
            if (a > 0) consider(&best, length[factor * a * row + b]);
            if (b > 0) consider(&best, length[a * row + factor * b]);
            length[a * row + b] = length_of(best);
        }
    return length[first_a * row + first_b];
}

/* The least value that is not marked as seen from pile n. */
static inline int mex(const int *seen, int n) {
    int value = 0;
    while (seen[value] == n) value++;
    return value;
}

static int lasker(int last) {
    int *value = lengths(1, last + 1), *seen = lengths(2, last + 2);
    for (int n = 1; n <= last; n++) {
        for (int k = 1; k <= n; k++) seen[value[n - k]] = n;
        for (int k = 1; k <= n / 2; k++) seen[value[k] ^ value[n - k]] = n;
        value[n] = mex(seen, n);
    }
    return value[last];
}

/* A move takes at most half of the pile. */
static int half(int last) {
    int *value = lengths(1, last + 1), *seen = lengths(1, last + 1);
    for (int n = 1; n <= last; n++) {
        for (int k = 1; k <= n / 2; k++) seen[value[n - k]] = n;
        value[n] = mex(seen, n);
    }
    return value[last];
}

int main(int argc, char **argv) {
    int length;
    if (argc == 4 && !strcmp(argv[1], "wythoff"))
        length = wythoff(atoi(argv[2]), atoi(argv[3]));
    else if (argc == 3 && !strcmp(argv[1], "divisors"))
        length = divisors(atoi(argv[2]));
    else if (argc == 5 && !strcmp(argv[1], "doubling"))
        length = growing(2, atoi(argv[2]), atoi(argv[3]), atoi(argv[4]));
    else if (argc == 5 && !strcmp(argv[1], "tripling"))
        length = growing(3, atoi(argv[2]), atoi(argv[3]), atoi(argv[4]));
    else if (argc == 3 && !strcmp(argv[1], "lasker"))
        length = lasker(atoi(argv[2]));
    else if (argc == 3 && !strcmp(argv[1], "half"))
        length = half(atoi(argv[2]));
    else
        return 2;
    printf("%d\n", length);
    return 0;
}
