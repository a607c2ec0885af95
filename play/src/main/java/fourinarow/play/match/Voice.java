package fourinarow.play.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.messages.Message;
import java.util.Optional;

/**
 * What an opponent says: a greeting, a word at its first block, and one at the end. It speaks only of discs that have
 * fallen, and keeps quiet while the player has a four to find or to stop.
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
        Game game = match.game();
        boolean justBegun = !match.canUndo() || !match.undo().canUndo();
        if (justBegun && match.start().isEmpty()) {
            return say("voice.greeting").with("rung", rung);
        } else if (!match.awaitsPlayer()) {
            return Message.NONE;
        }
        return blocked(match, game.length())
                .filter(line -> isQuiet(game.position()) && isFirstBlock(match))
                .map(line -> say("voice.three")
                        .with("line", direction(line))
                        .then(say("voice.blocked").with("rung", rung)))
                .orElse(Message.NONE);
    }

    private static Message atTheEnd(Match match, Rung rung) {
        Game game = match.game();
        boolean beaten = game.position().outcome().equals(match.players().own().map(Outcome::winFor));
        if (!beaten) {
            // The same words after every loss would wear thin.
            return match.seed() % 2 == 0 ? Message.NONE : say("voice.good-game").with("rung", rung);
        }
        boolean hasMoved = match.start().playedIn(game) > 1;
        return (hasMoved ? undoing(game) : Message.NONE)
                .then(say("voice.beaten").with("rung", rung));
    }

    /** What it faced at its last move of a game that it lost. */
    private static Message undoing(Game game) {
        Position faced = game.first(game.length() - 2).position();
        if (faced.legalMoves().stream()
                .map(faced::play)
                .anyMatch(after -> after.isOver() || Tactics.wins(after).isEmpty())) {
            return say("voice.missed")
                    .with("line", direction(game.position().winningLines().get(0)));
        }
        return say("voice.trapped").with("double", Tactics.blocks(faced).size() > 1);
    }

    /** The line that the player would have made in the cell of a move, which is counted from 1. */
    private static Optional<Line> blocked(Match match, int number) {
        if (number <= match.start().discs()) {
            return Optional.empty();
        }
        Game game = match.game().first(number);
        long theirs = game.position().discs(game.position().toMove());
        return Line.in(theirs | game.latest().orElseThrow().bit()).stream().findFirst();
    }

    private static boolean isFirstBlock(Match match) {
        for (int number = match.game().length() - 2; number > 0; number -= 2) {
            if (blocked(match, number).isPresent()) {
                return false;
            }
        }
        return true;
    }

    private static boolean isQuiet(Position position) {
        return Tactics.wins(position).isEmpty() && Tactics.blocks(position).isEmpty();
    }

    private static Direction direction(Line line) {
        return line.isDiagonal()
                ? Direction.DIAGONAL
                : line.first().row() == line.last().row() ? Direction.ROW : Direction.COLUMN;
    }
}
