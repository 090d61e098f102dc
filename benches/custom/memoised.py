"""The games of peer.c as a script would solve them: by recursion, with a cache.

    memoised.py wythoff A B | memoised.py divisors N
"""

import sys
from collections.abc import Iterable
from functools import cache


def length(successors: Iterable[int]) -> int:
    """From the successors' lengths. The mover wins just when a length is odd."""
    lengths = list(successors)
    wins = [each for each in lengths if each % 2 == 0]
    return 1 + (min(wins) if wins else max(lengths, default=-1))


@cache
def wythoff(a: int, b: int) -> int:
    return length(
        [wythoff(a - k, b) for k in range(1, a + 1)]
        + [wythoff(a, b - k) for k in range(1, b + 1)]
        + [wythoff(a - k, b - k) for k in range(1, min(a, b) + 1)]
    )


@cache
def divisors(n: int) -> int:
    return length([divisors(n - d) for d in range(1, n) if n % d == 0])


def main() -> None:
    numbers = [int(each) for each in sys.argv[2:]]
    sys.setrecursionlimit(100_000)
    if sys.argv[1] == "wythoff":
        print(wythoff(*numbers))
    else:
        # Rising order keeps the recursion shallow.
        print([divisors(n) for n in range(1, numbers[0] + 1)][-1])


if __name__ == "__main__":
    main()
