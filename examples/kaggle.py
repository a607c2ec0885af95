"""Runs a Kaggle ConnectX agent file, unchanged, as a bot: four match --bot "python3 examples/kaggle.py agent.py"."""

import os
import sys
import time
import warnings
from pathlib import Path
from typing import Any

# The referee says which game it is.
COLUMNS = int(os.environ.get("FOUR_COLUMNS", 7))
ROWS = int(os.environ.get("FOUR_ROWS", 6))
LINE = int(os.environ.get("FOUR_LINE", 4))
MOVE_SECONDS = 2
OVERAGE_SECONDS = 60


class Struct(dict[str, Any]):
    """Kaggle's agents use these both as dictionaries and by attribute."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        vars(self).update(entries)

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = vars(self)[name] = value


class Episode:
    """One game. As on Kaggle, the agent is loaded afresh for it, and loading counts as part of its first move."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.agent: Any = None
        self.overage: float = OVERAGE_SECONDS

    def act(self, moves: str) -> Any:
        start = time.perf_counter()
        if self.agent is None:
            self.agent = load(self.file)
        observation = Struct(
            board=board(moves), mark=1 + len(moves) % 2, step=len(moves), remainingOverageTime=self.overage
        )
        count = self.agent.__code__.co_argcount if hasattr(self.agent, "__code__") else 2
        action = self.agent(*(observation, configuration(self.file))[:count])
        self.overage -= max(0, time.perf_counter() - start - MOVE_SECONDS)
        return action


def load(file: Path) -> Any:
    """As on Kaggle, the agent is the last thing in the file that can be called: a function, a class or an object."""
    forget_modules_in(file.parent)
    names: dict[str, Any] = {"__file__": str(file)}
    exec(compile(file.read_bytes(), file, "exec"), names)
    callables = [value for value in names.values() if callable(value)]
    return callables[-1] if callables else sys.exit(f"{file} defines no agent.")


def forget_modules_in(folder: Path) -> None:
    """The agent's other files start afresh too. Libraries, which are slow to load, stay."""
    for name, module in list(sys.modules.items()):
        own = folder / name.partition(".")[0]
        source = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        if source == own.with_suffix(".py") or own in source.parents:
            del sys.modules[name]


def board(moves: str) -> list[int]:
    """Row by row from the top, with 1 for the side that began."""
    cells = [0] * (ROWS * COLUMNS)
    for number, digit in enumerate(moves):
        row = ROWS - 1 - moves[:number].count(digit)
        cells[row * COLUMNS + int(digit) - 1] = 1 + number % 2
    return cells


def configuration(file: Path) -> Struct:
    times = {"actTimeout": MOVE_SECONDS, "timeout": MOVE_SECONDS, "agentTimeout": OVERAGE_SECONDS, "runTimeout": 1200}
    return Struct(columns=COLUMNS, rows=ROWS, inarow=LINE, episodeSteps=1000, __raw_path__=str(file), **times)


def answer(action: Any) -> str:
    """Kaggle counts the columns from 0, and takes no answer at all for the first."""
    action = 0 if action is None else action
    if action not in range(COLUMNS):
        return f"returned {action!r}, not 0 to {COLUMNS - 1}."
    if not isinstance(action, (int, float)):
        warnings.warn(f"Kaggle would refuse this move, whose type is {type(action).__name__}. Return int(column).")
    return str(int(action) + 1)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if os.environ.get("FOUR_RULES", "").endswith("-pop"):
        sys.exit("ConnectX has no Pop Out, so a Kaggle agent cannot play it.")
    file = Path(sys.argv[1]).resolve()
    if not file.is_file():
        sys.exit(f"There is no agent file at {file}.")
    # The agent imports from its own folder, and not from this script's.
    sys.path[:] = [folder for folder in sys.path if Path(folder) != Path(__file__).resolve().parent]
    sys.path.append(str(file.parent))
    # Whatever the agent or its libraries print must not be taken for its move.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    episode, played = Episode(file), ""
    for line in sys.stdin:
        moves = line.strip()
        if moves[:-1] != played:
            episode = Episode(file)
        column = answer(episode.act(moves))
        played = moves + column
        print(column, file=answers, flush=True)


if __name__ == "__main__":
    main()
