package fourinarow.app.cli;

import fourinarow.app.input.Item;
import fourinarow.app.terminal.Csv;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The lines of {@code solve --csv}: a row as it was read, its answer, and the cause where there is none. */
record SolutionTable(List<String> given, Rules rules, boolean allColumns) {
    String heading() {
        return line(given, scoreNames(), "error");
    }

    String answered(Item item, Solution solution) {
        return line(item.columns(), solution.scores(), solution.isProved() ? "" : "Not proved. " + solution.doubts());
    }

    String refused(Item item, String cause) {
        return line(item.columns(), Collections.nCopies(scoreNames().size(), ""), cause);
    }

    private List<String> scoreNames() {
        return allColumns
                ? Move.all(rules).stream()
                        .map(move -> "score_" + (move.equals(Move.DRAW) ? "draw" : move))
                        .toList()
                : List.of("score");
    }

    /** Cells beyond the heading's width come last, so that the answers stay in their columns. */
    private String line(List<String> row, List<String> answer, String cause) {
        List<String> cells = new ArrayList<>(row);
        cells.addAll(Collections.nCopies(Math.max(0, given.size() - row.size()), ""));
        cells.add(given.size(), cause);
        cells.addAll(given.size(), answer);
        return Csv.line(cells);
    }
}
