package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A comment on each disc of a line that is played out. It says only what the rules show. */
public final class LineWords {
    private LineWords() {}

    public static Message comment(Replay game) {
        Board board = game.board();
        Message side = BoardWords.side(board.toMove().other());
        Move move = game.lastMove().orElseThrow();
        if (game.rules().popOut() && game.draw().isPresent()) {
            return BoardWords.played(side, game).then(move.equals(Move.DRAW) ? Message.NONE : say("pop.third-time"));
        } else if (move.isDrop()) {
            return point(game).or(say("line.plays").with("side", side).with("column", move));
        } else if (game.outcome().equals(Optional.of(Outcome.winFor(board.toMove())))) {
            return handsOver(game);
        }
        return say("pop.plays")
                .with("owner", side)
                .with("pop", move.number())
                .then(game.isOver() ? ending(game).then(bothLines(board)) : Message.NONE);
    }

    /** For a game that ended with a pop that completed only the other side's line. */
    static Message handsOver(Replay game) {
        return say("pop.hands-over")
                .with("pop", game.lastMove().orElseThrow().number())
                .with("owner", BoardWords.side(game.board().toMove()))
                .with("line", BoardWords.line(game.rules()))
                .with(
                        "direction",
                        BoardWords.direction(game.board().winningLines().get(0)));
    }

    /** For a board that a pop has won. Nothing, unless the loser has a line too. */
    static Message bothLines(Board board) {
        return board.lines(board.toMove()).isEmpty()
                ? Message.NONE
                : say("pop.both-lines").with("other", BoardWords.side(board.toMove()));
    }

    private static Message ending(Replay game) {
        List<WinningLine> lines = game.board().winningLines();
        if (lines.isEmpty()) {
            return game.rules().popOut() ? say("pop.third-time") : say("line.full");
        }
        return say("line.four")
                .with(
                        "side",
                        BoardWords.side(game.outcome().flatMap(Outcome::winner).orElseThrow()))
                .with("line", BoardWords.line(game.rules()))
                .with("direction", BoardWords.direction(lines.get(0)));
    }

    /** For a drop. Nothing for one that neither threatens nor blocks. */
    public static Message point(Replay game) {
        Board before = game.first(game.length() - 1).board();
        Board after = game.board();
        Hole disc = game.latest().orElseThrow();
        Side side = before.toMove();
        Message who = BoardWords.side(side);
        if (after.isOver()) {
            return ending(game);
        }
        boolean blocks = Tactics.blocks(before).contains(disc.drop());
        if (!Tactics.wins(after).isEmpty()) {
            return blocks
                    ? say("line.blocks-one").with("side", who)
                    : game.rules().popOut() ? Message.NONE : say("line.under").with("side", who);
        }
        List<Move> threats = Tactics.blocks(after);
        if (!threats.isEmpty()) {
            return say("line.threatens")
                    .with("side", who)
                    .with("blocks", blocks)
                    .with("threats", threats.size())
                    .with("line", BoardWords.line(game.rules()))
                    .with("column", threats.get(0));
        }
        List<Hole> waiting = new ArrayList<>(after.threats(side));
        waiting.removeAll(before.threats(side));
        if (blocks && Tactics.safeMoves(before).size() > 1) {
            return say("step.plays")
                    .with("owner", who)
                    .with("column", disc.drop())
                    .with("forced", true);
        } else if (blocks || waiting.isEmpty()) {
            return blocks ? say("line.blocks").with("side", who).with("column", disc.drop()) : Message.NONE;
        }
        return say("line.builds")
                .with("side", who)
                .with("column", waiting.get(0).drop())
                .with("row", waiting.get(0).rowNumber());
    }
}
