"""Prints the name of each move on standard input: a module, a position and what the move leaves."""

import json
import sys

for line in sys.stdin.read().splitlines():
    module, position, after = json.loads(line)
    try:
        name = __import__("game_" + module).move_name(position, after)
    except ValueError:
        name = "refused"
    print(("none" if name is None else name) + "|")
