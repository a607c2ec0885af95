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

/** A comment on each disc of a line that is played out. It says only what the rules show. */
public final class LineWords {
    private LineWords() {}

    public static Message comment(Replay game) {
        Message side = BoardWords.side(game.board().toMove().other());
        Move move = game.lastMove().orElseThrow();
        if (move.isDrop()) {
            return point(game).or(say("line.plays").with("side", side).with("column", move));
        }
        return BoardWords.played(side, game).then(game.isOver() ? ending(game) : Message.NONE);
    }

    private static Message ending(Replay game) {
        List<WinningLine> lines = game.board().winningLines();
        if (lines.isEmpty()) {
            return game.rules().popOut() ? BoardWords.ending(game).asSentence() : say("line.full");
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
        if (blocks || waiting.isEmpty()) {
            return blocks ? say("line.blocks").with("side", who).with("column", disc.drop()) : Message.NONE;
        }
        return say("line.builds")
                .with("side", who)
                .with("column", waiting.get(0).drop())
                .with("row", waiting.get(0).rowNumber());
    }
}
