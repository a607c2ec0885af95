"""Runs a Kaggle ConnectX agent file, unchanged, as a bot: four match --bot "python3 examples/kaggle.py agent.py"."""

import contextlib
import inspect
import runpy
import sys
from typing import Any

COLUMNS = 7
ROWS = 6


class Struct(dict[str, Any]):
    """Kaggle's agents read these both as dictionaries and by attribute."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


def observation(moves: str) -> Struct:
    """The board row by row from the top, with 1 for the side that began."""
    board = [0] * (ROWS * COLUMNS)
    for number, digit in enumerate(moves):
        row = ROWS - 1 - moves[:number].count(digit)
        board[row * COLUMNS + int(digit) - 1] = 1 + number % 2
    return Struct(board=board, mark=1 + len(moves) % 2, step=len(moves), remainingOverageTime=60)


def main() -> None:
    answers = sys.stdout
    configuration = Struct(columns=COLUMNS, rows=ROWS, inarow=4, actTimeout=2, timeout=2, episodeSteps=1000)
    # Whatever the agent prints must not be taken for its move.
    with contextlib.redirect_stdout(sys.stderr):
        # As on Kaggle, the agent is the file's last function.
        agent = [value for value in runpy.run_path(sys.argv[1]).values() if inspect.isfunction(value)][-1]
        for line in sys.stdin:
            arguments = (observation(line.strip()), configuration)[: agent.__code__.co_argcount]
            print(int(agent(*arguments)) + 1, file=answers, flush=True)


if __name__ == "__main__":
    main()
