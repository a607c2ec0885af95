package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** A comment on each disc of a line that is played out. It says only what the rules show. */
public final class LineWords {
    private LineWords() {}

    public static Message comment(Game game) {
        return point(game)
                .or(say("line.plays")
                        .with("side", BoardWords.side(game.position().toMove().other()))
                        .with("column", game.move(game.length() - 1)));
    }

    /** Nothing for a disc that neither threatens nor blocks. */
    public static Message point(Game game) {
        Position before = game.first(game.length() - 1).position();
        Position after = game.position();
        Cell disc = game.latest().orElseThrow();
        Side side = before.toMove();
        Message who = BoardWords.side(side);
        if (after.isOver()) {
            return after.winningLines().isEmpty()
                    ? say("line.full")
                    : say("line.four")
                            .with("side", who)
                            .with(
                                    "direction",
                                    BoardWords.direction(after.winningLines().get(0)));
        }
        boolean blocks = Tactics.blocks(before).contains(disc.column());
        if (!Tactics.wins(after).isEmpty()) {
            return blocks
                    ? say("line.blocks-one").with("side", who)
                    : say("line.under").with("side", who);
        }
        List<Column> threats = Tactics.blocks(after);
        if (!threats.isEmpty()) {
            return say("line.threatens")
                    .with("side", who)
                    .with("blocks", blocks)
                    .with("threats", threats.size())
                    .with("column", threats.get(0));
        }
        List<Cell> waiting = new ArrayList<>(after.threats(side));
        waiting.removeAll(before.threats(side));
        if (blocks || waiting.isEmpty()) {
            return blocks ? say("line.blocks").with("side", who).with("column", disc.column()) : Message.NONE;
        }
        return say("line.builds")
                .with("side", who)
                .with("column", waiting.get(0).column())
                .with("row", waiting.get(0).row());
    }
}
