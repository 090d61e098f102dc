"""Answers queries with generated modules, as `case.rs` describes. calls.json lists the functions.

It runs in MicroPython too.
"""

import json
import random
import sys


def positions(every):
    assert all(isinstance(position, list) for position in every)
    return [n for position in every for n in [len(position)] + position]


def parts(chance):
    """Only what is certain may look so."""
    rounded = round(chance * 10000)
    return min(max(rounded, 1), 9999) if 0 < chance < 1 else rounded


def outcome(worth):
    assert isinstance(worth, tuple)
    if len(worth) == 1:
        return [worth.losing_chance == 0, parts(worth.losing_chance)]
    assert worth == (worth.wins, worth.length) and isinstance(worth.wins, bool)
    return [worth.wins, 0 if worth.wins else 10000] + ([] if worth.length is None else [worth.length])


def pair(call, query):
    return [call(query[0]) if query[1] == 0 and random.random() < 0.5 else call(*query)]


def cut(call, piles):
    move = call(piles)
    return [] if move is None else [move[0], move[1][0], move[1][1]]


def choose(call, query):
    draws = (random.random if at % 2 else random.random() for at in range(query[0]))
    drawn = (call(query[2:], query[1] / 100, draw) for draw in draws)
    return positions([position for position in drawn if position is not None])


# Each calls a function as a query says, and gives the numbers to print.
SHAPES = {
    "Constant": lambda constant, _: [constant],
    "Constants": lambda constants, _: constants,
    "Pile": lambda call, query: [call(query[0])],
    "Pair": pair,
    "Seats": lambda call, query: [call(query[0], query[1:])],
    "Piles": lambda call, piles: [call(piles)],
    "Cut": cut,
    "Verdict": lambda call, position: [call(position)],
    "Next": lambda call, position: call(position) or [],
    "Moves": lambda call, position: positions(call(position)),
    "Outcome": lambda call, position: outcome(call(position)),
    "Choose": choose,
    "ChanceAfter": lambda call, query: [parts(call(query[1:], query[0]))],
}

JUNK = [-1, 1.5, float("nan"), float("inf"), 2**64, "1", {"a": 1}]


def replaced(items, at, item):
    return items[:at] + [item] + items[at + 1 :]


def spoiled(value):
    """`value`, with each of its parts in turn replaced by junk."""
    if not isinstance(value, list):
        return JUNK + [[1]]
    within = [replaced(value, at, junk) for at, part in enumerate(value) for junk in spoiled(part) + [None]]
    return JUNK + [1, None] + within


def refuses(call, given):
    try:
        call(*given)
    except (TypeError, ValueError):
        return True
    return False


def watched(call, label):
    """`call`, but it must not change its arguments, and the first that it takes are then spoiled."""
    spoils = 3

    def watching(*given):
        nonlocal spoils
        given, before = list(given), repr(given[0])
        result = call(*given)
        assert repr(given[0]) == before, label
        spoils -= 1
        for at in range(len(given) if spoils >= 0 else 0):
            for junk in spoiled(given[at]):
                assert refuses(call, replaced(given, at, junk)), (label, junk, at)
        return result

    return watching


def main():
    random.seed(7)
    calls = []
    with open("calls.json") as listed:
        for shape, game, name in json.load(listed):
            item = getattr(__import__(game), name)
            calls.append((SHAPES[shape], watched(item, (game, name)) if callable(item) else item))
    for line in sys.stdin:
        numbers = [int(word) for word in line.split()]
        shape, item = calls[numbers[0]]
        try:
            answer = shape(item, numbers[1:])
        except ValueError:
            print("-")
        else:
            # `hex` takes nothing but an integer.
            print(" ".join([hex(n + 0)[2:] for n in answer]))


main()
