package fourinarow.app.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.FateRange;
import fourinarow.play.Slugs;
import java.util.Map;
import java.util.Optional;

/** A line of {@code solve --json}. Fields may be added, but none may change. */
record SolutionJson(Solution solution) {
    String line() {
        Replay game = solution.game();
        FateRange range = solution.range();
        Map<Move, FateRange> moves = solution.moves();
        Side side = game.board().toMove();
        Optional<Side> winner = range.sign().filter(sign -> sign != 0).map(sign -> sign > 0 ? side : side.other());
        JsonObject object = new JsonObject();
        if (!game.rules().isClassic()) {
            object.add("rules", game.rules().toString());
        }
        object.add("moves", game.movesText())
                .add("toMove", Slugs.of(side))
                .add("score", solution.score(range).map(Json::value).orElse(Json.NULL))
                .add("winner", winner.map(Slugs::of).orElse(null));
        if (!solution.weak()) {
            object.add(
                    "winsIn",
                    winner.flatMap(who -> range.exact())
                            .map(fate -> Json.value(fate.turns()))
                            .orElse(Json.NULL));
        }
        if (!game.rules().isClassic()) {
            object.add("proved", solution.isProved());
        }
        if (solution.score(range).isEmpty()) {
            object.add("atLeast", json(range.atLeast())).add("atMost", json(range.atMost()));
        }
        if (!moves.isEmpty()) {
            object.add("columns", json(Move.Kind.DROP));
        }
        if (!moves.isEmpty() && game.rules().popOut()) {
            object.add("pops", json(Move.Kind.POP)).add("canDraw", moves.containsKey(Move.DRAW));
        }
        return object.toString();
    }

    private JsonArray json(Move.Kind kind) {
        JsonArray scores = new JsonArray();
        for (int column = 0; column < solution.game().rules().width(); column++) {
            FateRange known = solution.moves().get(new Move(kind, column));
            scores.add(
                    known == null
                            ? Json.NULL
                            : solution.score(known).map(Json::value).orElse(Json.value(Solution.UNPROVED)));
        }
        return scores;
    }

    private JsonValue json(Fate bound) {
        return Json.value(bound.score(solution.game().board()));
    }
}
