package fourinarow.app.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;

/** A review for programs. Fields may be added, but none may change. */
final class ReviewJson {
    private ReviewJson() {}

    static JsonArray of(Verdicts verdicts) {
        JsonArray array = new JsonArray();
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            array.add(move(move, verdicts.turningPoint().equals(Optional.of(move))));
        }
        return array;
    }

    private static JsonObject move(JudgedMove move, boolean turningPoint) {
        Judgement judgement = move.judgement().orElseThrow();
        List<Column> better = move.explanation().map(Explanation::better).orElse(List.of());
        return new JsonObject()
                .add("move", move.number())
                .add("side", Slugs.of(move.side()))
                .add("column", move.column().number())
                .add("verdict", Slugs.of(judgement.verdict()))
                .add("score", judgement.played().value())
                .add("bestScore", judgement.best().value())
                .add("realChoice", judgement.realChoice())
                .add("turningPoint", turningPoint)
                .add(
                        "better",
                        Json.array(better.stream().mapToInt(Column::number).toArray()))
                .add("reason", move.reason().map(ReviewJson::reason).orElse(Json.NULL))
                .add("comment", Terminal.plain(ReviewReport.comment(move)));
    }

    private static JsonValue reason(Reason reason) {
        return new JsonObject()
                .add("effect", Slugs.of(reason.effect()))
                .add("idea", Slugs.of(reason.idea()))
                .add("side", Slugs.of(reason.side()))
                .add("moves", cells(reason.moves()))
                .add("threats", cells(reason.threats()));
    }

    private static JsonValue cells(List<Cell> cells) {
        return Json.array(cells.stream().map(Cell::toString).toArray(String[]::new));
    }
}
