package fourinarow.play.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.Completions;
import fourinarow.play.messages.Message;
import java.util.Optional;

/**
 * What an opponent says: a greeting, a word at its first block, and one at the end. It speaks only of discs that have
 * fallen, and keeps quiet while the player has a line to find or to stop.
 */
public final class Voice {
    private enum Direction {
        ROW,
        COLUMN,
        DIAGONAL
    }

    private Voice() {}

    public static Message remark(Match match) {
        return match.players()
                .computer()
                .map(rung -> match.isOver() ? atTheEnd(match, rung) : inPlay(match, rung))
                .orElse(Message.NONE);
    }

    private static Message inPlay(Match match, Rung rung) {
        Replay game = match.game();
        boolean justBegun = !match.canUndo() || !match.undo().canUndo();
        if (justBegun && match.start().isEmpty()) {
            return say("voice.greeting").with("rung", rung);
        } else if (!match.awaitsPlayer()) {
            return Message.NONE;
        }
        return blocked(match, game.length())
                .filter(line -> isQuiet(game.board()) && isFirstBlock(match))
                .map(line -> (game.rules().line() == 4
                                ? say("voice.three").with("line", direction(line))
                                : Message.NONE)
                        .then(say("voice.blocked").with("rung", rung)))
                .orElse(Message.NONE);
    }

    private static Message atTheEnd(Match match, Rung rung) {
        Replay game = match.game();
        boolean beaten = game.board().outcome().equals(match.players().own().map(Outcome::winFor));
        if (!beaten) {
            // The same words after every loss would wear thin.
            return match.seed() % 2 == 0 ? Message.NONE : say("voice.good-game").with("rung", rung);
        }
        // It may have popped itself into the loss.
        boolean hasMoved = match.start().playedIn(game) > 1
                && match.isComputer(game.board().toMove());
        return (hasMoved ? undoing(game) : Message.NONE)
                .then(say("voice.beaten").with("rung", rung));
    }

    /** What it faced at its last move of a game that it lost. */
    private static Message undoing(Replay game) {
        Board faced = game.first(game.length() - 2).board();
        if (!Tactics.safeMoves(faced).isEmpty()) {
            return say("voice.missed")
                    .with("line", direction(game.board().winningLines().get(0)));
        }
        return say("voice.trapped").with("double", Tactics.dangers(faced).size() > 1);
    }

    /** The line that the player would have made in the cell of a move, which is counted from 1. */
    private static Optional<WinningLine> blocked(Match match, int number) {
        if (number <= match.start().discs()) {
            return Optional.empty();
        }
        Replay game = match.game().first(number);
        return game.latest()
                .flatMap(disc -> Completions.completedBy(
                                game.board(), game.board().toMove(), disc)
                        .stream()
                        .findFirst());
    }

    private static boolean isFirstBlock(Match match) {
        for (int number = match.game().length() - 2; number > 0; number -= 2) {
            if (blocked(match, number).isPresent()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isQuiet(Board position) {
        return Tactics.wins(position).isEmpty() && Tactics.dangers(position).isEmpty();
    }

    private static Direction direction(WinningLine line) {
        return line.isDiagonal()
                ? Direction.DIAGONAL
                : line.first().row() == line.last().row() ? Direction.ROW : Direction.COLUMN;
    }
}
