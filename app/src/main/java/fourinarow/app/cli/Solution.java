package fourinarow.app.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.solver.Solver;
import fourinarow.play.Slugs;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code four solve} prints for one position.
 *
 * @param weak whether the scores are only signs
 * @param columns empty unless they were asked for
 */
record Solution(Game game, boolean weak, Score score, Map<Column, Score> columns) {
    private static final Score FULL_COLUMN = new Score(-1000);

    static Solution of(Game game, Solver solver, boolean weak, boolean allColumns) {
        Position position = game.position();
        Side side = position.toMove();
        if (!allColumns) {
            return new Solution(game, weak, weak ? sign(position, side, solver) : solver.solve(position), Map.of());
        }
        Map<Column, Score> columns = new EnumMap<>(Column.class);
        for (Column column : position.legalMoves()) {
            columns.put(column, weak ? sign(position.play(column), side, solver) : solver.solve(position, column));
        }
        return new Solution(game, weak, Collections.max(columns.values()), columns);
    }

    private static Score sign(Position position, Side side, Solver solver) {
        Optional<Side> winner =
                position.outcome().orElseGet(() -> solver.solveWeakly(position)).winner();
        return winner.map(who -> new Score(who == side ? 1 : -1)).orElse(Score.DRAW);
    }

    String line() {
        return game + " " + String.join(" ", scores());
    }

    /** The position's, or each column's. */
    List<String> scores() {
        Stream<Score> all = columns.isEmpty()
                ? Stream.of(score)
                : Column.ALL.stream().map(column -> columns.getOrDefault(column, FULL_COLUMN));
        return all.map(each -> Integer.toString(each.value())).toList();
    }

    String json() {
        Position position = game.position();
        JsonObject object = new JsonObject()
                .add("moves", game.toString())
                .add("toMove", Slugs.of(position.toMove()))
                .add("score", score.value())
                .add("winner", score.outcome(position).winner().map(Slugs::of).orElse(null));
        if (!weak) {
            object.add("winsIn", score.value() == 0 ? Json.NULL : Json.value(score.distance(position)));
        }
        if (!columns.isEmpty()) {
            JsonArray scores = new JsonArray();
            for (Column column : Column.ALL) {
                Score kept = columns.get(column);
                scores.add(kept == null ? Json.NULL : Json.value(kept.value()));
            }
            object.add("columns", scores);
        }
        return object.toString();
    }
}
