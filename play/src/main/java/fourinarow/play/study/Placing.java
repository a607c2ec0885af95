package fourinarow.play.study;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.board.BoardWords;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** Makes a start of discs that were placed freely, or says why it cannot. */
public final class Placing {
    private static final String CELLS = "RY.";

    private Placing() {}

    /** The classic solver needs one legal order for the discs. As a start's, it is never shown as their history. */
    public static Optional<Start> start(SetUp discs) {
        return (discs.rules().isClassic() ? discs.board().flatMap(Placing::anyOrder) : Replay.setUp(discs))
                .map(Start::new);
    }

    /** The rows from the top with slashes between them, each cell {@code R}, {@code Y} or a dot. */
    public static String rows(SetUp discs) {
        StringBuilder text = new StringBuilder();
        for (int row = discs.rules().height() - 1; row >= 0; row--) {
            for (int column = 0; column < discs.rules().width(); column++) {
                text.append(CELLS.charAt(
                        discs.at(new Hole(column, row)).map(Side::ordinal).orElse(2)));
            }
            text.append(row > 0 ? "/" : "");
        }
        return text.toString();
    }

    /** The discs whose {@link #rows} these are. */
    public static Optional<SetUp> read(Rules rules, String rows) {
        SetUp discs = SetUp.of(Board.empty(rules));
        for (Hole cell : rules.holes()) {
            int at = (rules.width() + 1) * (rules.height() - cell.rowNumber()) + cell.column();
            int sign = at < rows.length() ? CELLS.indexOf(rows.charAt(at)) : -1;
            discs = discs.with(cell, sign == 0 || sign == 1 ? Optional.of(Side.values()[sign]) : Optional.empty());
        }
        return Optional.of(discs).filter(found -> rows(found).equals(rows));
    }

    /** For discs that make no {@link #start}. */
    public static Message whyNot(SetUp discs) {
        if (discs.flaw().isEmpty()) {
            return unreachable(discs.board().orElseThrow());
        }
        return switch (discs.flaw().get()) {
            case FLOATING ->
                say("notation.floating-disc")
                        .with("cell", discs.floating().get(0).toString());
            case COUNTS ->
                say("placing.counts").with("red", discs.count(Side.RED)).with("yellow", discs.count(Side.YELLOW));
            case LINE ->
                say("placing.line")
                        .with("side", BoardWords.side(discs.lines(Side.RED).isEmpty() ? Side.YELLOW : Side.RED))
                        .with("line", BoardWords.line(discs.rules()));
            case FULL -> say("placing.full");
        };
    }

    private static Optional<Replay> anyOrder(Board board) {
        // The reader would also try the board upside down, or with its colours swapped.
        return Notation.read(board.toString()) instanceof Reading.Found found
                ? Optional.of(Replay.of(found.game()))
                        .filter(game -> game.board().equals(board))
                : Optional.empty();
    }

    private static Message unreachable(Board board) {
        Side last = board.toMove().other();
        boolean redBegan = false;
        boolean lastOnTop = false;
        for (Hole cell : board.rules().holes()) {
            redBegan |= cell.row() == 0 && board.at(cell).equals(Optional.of(Side.RED));
            lastOnTop |= cell.rowNumber() == board.height(cell.column())
                    && board.at(cell).equals(Optional.of(last));
        }
        if (!redBegan) {
            return say("placing.no-first");
        }
        return lastOnTop ? say("placing.no-order") : say("placing.no-last").with("side", last);
    }
}
