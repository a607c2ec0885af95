"""A bot for "four match": it reads the moves so far, one position a line, and answers with a column."""

import os
import random
import sys

# The referee says which game it is.
COLUMNS: str = "123456789"[: int(os.environ.get("FOUR_COLUMNS", 7))]
ROWS: int = int(os.environ.get("FOUR_ROWS", 6))

for line in sys.stdin:
    moves: str = line.strip()
    # In Pop Out, "p3" takes a disc out of column 3, and "=" takes the draw on a full board.
    free: list[str] = [column for column in COLUMNS if moves.count(column) - 2 * moves.count("p" + column) < ROWS]
    middle: list[str] = [column for column in free if column in COLUMNS[2:-2]]
    print(random.choice(middle or free or ["="]), flush=True)
