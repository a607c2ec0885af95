"""A bot to begin from. Copy it, improve evaluate(), and see whether that helped:

    ./four match --bot "python3 my_bot.py"                                              # its place on the ladder
    ./four match --bot "python3 my_bot.py" --bot "python3 examples/starter.py" --openings

To see what it is thinking, use print(..., file=sys.stderr). A plain print() would be taken for its move.
"""

import math
import os
import random
import sys

COLUMNS = 7
ROWS = 6
DEPTH = 4  # How many discs it looks ahead. Each one more takes about three times as long.
WIN = 1_000_000  # Keep evaluate() well below this.

# board[column][row], both from 0 and from the bottom left. The bot's own discs are always ME.
Board = list[list[int]]
ME, EMPTY, THEM = 1, 0, -1

# Each of the 69 ways to make four, as its four (column, row) cells.
LINES = [
    [(column + step * right, row + step * up) for step in range(4)]
    for column in range(COLUMNS)
    for row in range(ROWS)
    for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if column + 3 * right < COLUMNS and 0 <= row + 3 * up < ROWS
]
LINES_THROUGH = {cell: [line for line in LINES if cell in line] for line in LINES for cell in line}


def evaluate(board: Board) -> float:
    """YOUR IDEAS GO HERE. How good is this board, on which nobody has won yet? Above 0 is good for ME.

    This one only likes discs in the middle column. You could count the LINES in which a side has three discs and the
    fourth cell is EMPTY, and then ask on which rows such cells matter most.
    """
    return sum(board[COLUMNS // 2])


def free_columns(board: Board) -> list[int]:
    """The middle ones first: they are most often best, which lets minimax skip more of the rest."""
    return [column for column in [3, 2, 4, 1, 5, 0, 6] if board[column][ROWS - 1] == EMPTY]


def makes_four(board: Board, column: int, row: int) -> bool:
    """Whether the disc in this cell is one of four in a row."""
    disc = board[column][row]
    return any(all(board[c][r] == disc for c, r in line) for line in LINES_THROUGH[column, row])


def minimax(board: Board, column: int, side: int, depth: int, alpha: float, beta: float) -> float:
    """How good it is for ME if this side plays this column, and both then play their best for depth - 1 more discs.

    By other moves ME is already sure of alpha, and THEM of beta. Once those meet, the other replies cannot matter.
    """
    row = board[column].index(EMPTY)
    board[column][row] = side
    replies = free_columns(board)
    score: float
    if makes_four(board, column, row):
        score = side * (WIN + depth)  # The sooner, the better.
    elif not replies:
        score = 0
    elif depth == 1:
        score = evaluate(board)
    else:
        for reply in replies:
            result = minimax(board, reply, -side, depth - 1, alpha, beta)
            if side == ME:  # The reply is THEM's, who want a low score.
                beta = min(beta, result)
            else:
                alpha = max(alpha, result)
            if alpha >= beta:
                break
        score = beta if side == ME else alpha
    board[column][row] = EMPTY
    return score


def choose(board: Board) -> int:
    scores = {column: minimax(board, column, ME, DEPTH, -math.inf, math.inf) for column in free_columns(board)}
    return random.choice([column for column, score in scores.items() if score == max(scores.values())])


def board_after(moves: str) -> Board:
    """The referee sends the moves so far, such as "4453", with the columns counted from 1."""
    board = [[EMPTY] * ROWS for _ in range(COLUMNS)]
    side = ME if len(moves) % 2 == 0 else THEM
    for digit in moves:
        cells = board[int(digit) - 1]
        cells[cells.index(EMPTY)] = side
        side = -side
    return board


if __name__ == "__main__":
    if os.environ.get("FOUR_RULES", "7x6") != "7x6":
        sys.exit("This bot knows only the classic game.")
    for position in sys.stdin:
        print(choose(board_after(position.strip())) + 1, flush=True)
