"""What generated Python takes beside lists of ints, and what its hints say."""

import array
import random
import typing

import matches
import nim
import numpy as np
import wythoff


def refusal(call, *given):
    try:
        call(*given)
    except TypeError as error:
        return str(error)
    raise AssertionError(f"{call.__name__} took {given}")


for position in [np.array([3, 5]), array.array("B", [3, 5]), (np.int8(3), np.uint64(5))]:
    assert wythoff.outcome(position) == (False, 4)
assert matches.winning_moves(np.int64(10)) == 0b011

# In eight bits, this position's slot would wrap.
assert wythoff.outcome(np.array([8, 13], dtype=np.uint8)) == wythoff.outcome([8, 13])
assert nim.choose(np.array([255, 1], dtype=np.uint8)) == [1, 1]
assert {type(n) for move in nim.moves(np.array([2, 1], dtype=np.int8)) for n in move} == {int}

for junk in [np.array([3.0, 5.0]), np.array([[3, 5]]), np.array([True, True]), np.int64(3), {3, 5}]:
    refusal(wythoff.outcome, junk)
refusal(matches.winning_moves, np.float64(10))

for module in [matches, nim, wythoff]:
    for function in [module.wins, module.best_move, module.moves, module.outcome, module.choose]:
        assert "return" in typing.get_type_hints(function)

assert "Random(1).random" in refusal(matches.choose, [10], 0, random.Random(1))
assert refusal(matches.choose, [10], "0") == "mistakes must be a number"
assert matches.choose([3], np.float32(0), random.Random(1).random) == [0, 3]
print("checked")
