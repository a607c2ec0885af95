package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** The board and its discs, for those who see it and those who hear it. */
public final class BoardWords {
    private BoardWords() {}

    public static Message side(Side side) {
        return say("board.side").with("side", side);
    }

    public static Message moves(int count) {
        return say("board.moves").with("moves", count);
    }

    public static Message cell(Board position, Hole cell) {
        return disc(position.at(cell));
    }

    /** "d3: red". */
    public static Message hole(Hole cell, Optional<Side> disc) {
        return say("board.hole").with("cell", cell.toString()).with("disc", disc(disc));
    }

    private static Message disc(Optional<Side> disc) {
        return disc.map(side -> say("board.disc").with("side", side)).orElse(say("board.empty"));
    }

    /** "Column 4: red, yellow", from the bottom. */
    public static Message column(Board position, int column) {
        Message discs = cell(position, new Hole(column, 0));
        for (int row = 1; row < position.height(column); row++) {
            discs = say("board.stack").with("below", discs).with("top", cell(position, new Hole(column, row)));
        }
        return say("board.column")
                .with("column", Move.drop(column))
                .with("discs", discs)
                .with("full", position.landing(column).isEmpty());
    }

    /** "four", or whatever wins that game. */
    public static Message line(Rules rules) {
        return count(rules.line());
    }

    /** A few discs, as a word. */
    public static Message count(int discs) {
        return say("board.count").with("discs", discs);
    }

    public static Message parity(Hole cell) {
        return say("board.parity").with("odd", cell.rowNumber() % 2 == 1);
    }

    /** Tells of a game's last move. */
    public static Message played(Message who, Replay game) {
        Move move = game.lastMove().orElseThrow();
        return game.latest()
                .map(cell -> say("board.played")
                        .with("who", who)
                        .with("column", move)
                        .with("row", cell.rowNumber()))
                .orElse(say("board.popped")
                        .with("pop", move.isPop())
                        .with("who", who)
                        .with("column", move.number()));
    }

    public static Message youPlayed(Replay game) {
        Move move = game.lastMove().orElseThrow();
        return game.latest()
                .map(cell -> say("board.you-played").with("column", move).with("row", cell.rowNumber()))
                .orElse(say("board.you-popped").with("pop", move.isPop()).with("column", move.number()));
    }

    /** What a player who is to move should know of Pop Out's draws, if anything. */
    public static Message nearDraw(Replay game) {
        if (game.board().canPlay(Move.DRAW)) {
            return say("pop.full");
        }
        return !game.isOver() && game.timesSeen(game.board()) > 1 ? say("pop.repeated") : Message.NONE;
    }

    /** For a player who is to move: how, at their first turn and their first chance of a pop, and else any draw that is near. */
    public static Message howToMove(Replay game, boolean firstTurn, boolean touch) {
        if (firstTurn) {
            return say("board.how-to-drop")
                    .with("touch", touch)
                    .with("columns", game.rules().width());
        }
        return game.rules().popOut() && game.length() < 4 ? say("pop.how").with("touch", touch) : nearDraw(game);
    }

    public static Message turn(Message who) {
        return say("board.turn").with("who", who);
    }

    public static Message wins(Message who) {
        return say("board.wins").with("who", who);
    }

    public static Message outcome(Outcome outcome) {
        return outcome.winner().map(winner -> wins(side(winner))).orElse(say("board.draw"));
    }

    /** How a finished game ended. */
    public static Message ending(Replay game) {
        Optional<Replay.Draw> draw = game.draw().filter(why -> why != Replay.Draw.FULL_BOARD);
        if (draw.isPresent()) {
            return say("pop.drawn").with("why", draw.get()).with("moves", game.length());
        }
        Board board = game.board();
        if (!board.lines(board.toMove()).isEmpty()) {
            return say("pop.their-line")
                    .with("both", !board.lines(board.toMove().other()).isEmpty());
        }
        int longest = 0;
        for (WinningLine line : board.winningLines()) {
            longest = Math.max(longest, line.holes().size());
        }
        return say("board.ending").with("line", longest).with("moves", game.length());
    }

    /** "along row 4", "up column 2" or "on a diagonal". */
    public static Message direction(WinningLine line) {
        if (line.first().row() == line.last().row()) {
            return say("board.across").with("row", line.first().rowNumber());
        }
        return line.first().column() == line.last().column()
                ? say("board.upwards").with("column", line.first().drop())
                : say("board.diagonal");
    }
}
