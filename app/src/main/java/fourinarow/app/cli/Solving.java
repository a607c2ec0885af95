package fourinarow.app.cli;

import fourinarow.engine.rules.Replay;

/** One thread's solver for {@code four solve}. */
interface Solving {
    /** With {@code allMoves}, each move is scored. If {@code weak}, only who wins need be right. */
    Solution solve(Replay game, boolean weak, boolean allMoves);

    /** For another thread, with the same table. */
    Solving sibling();
}
