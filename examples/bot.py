"""A bot for "four match": it reads the moves so far, one position a line, and answers with a column."""

import random
import sys

for line in sys.stdin:
    moves: str = line.strip()
    free: list[str] = [column for column in "1234567" if moves.count(column) < 6]
    middle: list[str] = [column for column in free if column in "345"]
    print(random.choice(middle or free), flush=True)
