package fourinarow.engine.rules;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The rules on lists of discs, as slow and obvious as can be. */
final class NaiveGame {
    private final Rules rules;
    private final List<List<Side>> columns = new ArrayList<>();
    private final List<List<Hole>> windows = new ArrayList<>();
    private final List<String> seen = new ArrayList<>();
    private Side toMove = Side.RED;
    private Optional<Outcome> outcome = Optional.empty();

    NaiveGame(Rules rules) {
        this.rules = rules;
        IntStream.range(0, rules.width()).forEach(column -> columns.add(new ArrayList<>()));
        for (Hole from : rules.holes()) {
            for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                int lastRow = from.row() + step[1] * (rules.line() - 1);
                int lastColumn = from.column() + step[0] * (rules.line() - 1);
                if (lastColumn < rules.width() && lastRow >= 0 && lastRow < rules.height()) {
                    windows.add(IntStream.range(0, rules.line())
                            .mapToObj(i -> new Hole(from.column() + i * step[0], from.row() + i * step[1]))
                            .toList());
                }
            }
        }
        seen.add(toMove + " " + columns);
    }

    void play(Move move) {
        if (move.isDrop()) {
            columns.get(move.column()).add(toMove);
        } else if (move.isPop()) {
            columns.get(move.column()).remove(0);
        }
        Side mover = toMove;
        toMove = toMove.other();
        String now = toMove + " " + columns;
        seen.add(now);
        if (!inLines(mover).isEmpty()) {
            outcome = Optional.of(Outcome.winFor(mover));
        } else if (!inLines(toMove).isEmpty()) {
            outcome = Optional.of(Outcome.winFor(toMove));
        } else if (move.equals(Move.DRAW) || (isFull() && !rules.popOut()) || Collections.frequency(seen, now) == 3) {
            outcome = Optional.of(Outcome.DRAW);
        }
    }

    Optional<Outcome> outcome() {
        return outcome;
    }

    Optional<Side> at(Hole hole) {
        List<Side> column = columns.get(hole.column());
        return hole.row() < column.size() ? Optional.of(column.get(hole.row())) : Optional.empty();
    }

    Set<Move> legalMoves() {
        Set<Move> moves = new HashSet<>();
        for (int column = 0; column < rules.width(); column++) {
            if (columns.get(column).size() < rules.height()) {
                moves.add(Move.drop(column));
            }
            if (rules.popOut() && holds(new Hole(column, 0), toMove)) {
                moves.add(Move.pop(column));
            }
        }
        if (isFull()) {
            moves.add(Move.DRAW);
        }
        return outcome.isPresent() ? Set.of() : moves;
    }

    Set<Hole> inLines(Side side) {
        Set<Hole> holes = new HashSet<>();
        windows.stream().filter(window -> missing(window, side).isEmpty()).forEach(holes::addAll);
        return holes;
    }

    Set<Hole> threats(Side side) {
        Set<Hole> holes = new HashSet<>();
        windows.stream()
                .map(window -> missing(window, side))
                .filter(missing -> missing.size() == 1 && at(missing.get(0)).isEmpty())
                .forEach(holes::addAll);
        return holes;
    }

    private List<Hole> missing(List<Hole> window, Side side) {
        List<Hole> missing = new ArrayList<>(window);
        missing.removeIf(hole -> holds(hole, side));
        return missing;
    }

    private boolean holds(Hole hole, Side side) {
        return at(hole).orElse(null) == side;
    }

    private boolean isFull() {
        return columns.stream().allMatch(column -> column.size() == rules.height());
    }
}
