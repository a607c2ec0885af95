package fourinarow.engine.notation;

import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Refusal.Cause;
import fourinarow.engine.notation.ReplayReading.Faulty;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns a board of any size into a game, by finding one order in which its discs can be dropped. */
final class SizedGrid {
    /** A large board has too many part-filled ones to try them all. */
    private static final int MOST_TRIED = 200_000;

    private final Rules rules;
    private final String cells;
    private final boolean bottomUp;
    private final int discs;
    private final char red;
    private final Set<Board> tried = new HashSet<>();

    /** Of {@link CellSigns}, row by row. The side with more discs began, except in Pop Out, where that says nothing. */
    SizedGrid(Rules rules, String signs, Conventions conventions) {
        this.rules = rules;
        cells = CellSigns.meanings(signs);
        bottomUp = conventions.bottomUp();
        discs = Text.count(cells, "xo");
        boolean told = conventions.secondBegins().orElse(false);
        red = (rules.popOut() ? told : Grid.secondBegan(signs, told)) ? 'o' : 'x';
    }

    ReplayReading read() {
        for (Hole hole : rules.holes()) {
            if (at(hole.column(), hole.row()) == '?') {
                return new Faulty(new Refusal(Cause.ODD_CELL, 0, hole.toString()));
            } else if (hole.row() > 0
                    && at(hole.column(), hole.row()) != '.'
                    && at(hole.column(), hole.row() - 1) == '.') {
                return new Faulty(new Refusal(Cause.FLOATING_DISC, 0, hole.toString()));
            }
        }
        if (Text.count(cells, "" + red) != (discs + 1) / 2) {
            return new Faulty(Refusal.of(Cause.DISC_COUNTS));
        }
        return finish(Replay.start(rules))
                .<ReplayReading>map(game -> new ReplayReading.Understood(game, true))
                .orElse(new Faulty(Refusal.of(Cause.UNREACHABLE)));
    }

    private Optional<Replay> finish(Replay game) {
        Board board = game.board();
        if (game.length() == discs) {
            return Optional.of(game);
        } else if (board.isOver() || tried.size() == MOST_TRIED || !tried.add(board)) {
            return Optional.empty();
        }
        // The columns with the most discs to come go first, which keeps a choice for the longest.
        List<Integer> columns = new ArrayList<>(rules.centreFirst());
        columns.removeIf(column -> toCome(board, column) == 0
                || (at(column, board.height(column)) == red) != (board.toMove() == Side.RED));
        columns.sort(Comparator.comparingInt(column -> -toCome(board, column)));
        for (int column : columns) {
            Optional<Replay> whole = finish(game.play(Move.drop(column)));
            if (whole.isPresent()) {
                return whole;
            }
        }
        return Optional.empty();
    }

    private int toCome(Board board, int column) {
        int row = board.height(column);
        while (row < rules.height() && at(column, row) != '.') {
            row++;
        }
        return row - board.height(column);
    }

    private char at(int column, int row) {
        return cells.charAt((bottomUp ? row : rules.height() - 1 - row) * rules.width() + column);
    }
}
