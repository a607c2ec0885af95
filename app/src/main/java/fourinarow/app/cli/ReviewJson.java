package fourinarow.app.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;

/** A review for programs. Fields may be added, but none may change. */
final class ReviewJson {
    private ReviewJson() {}

    static JsonArray of(Verdicts verdicts) {
        JsonArray array = new JsonArray();
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            boolean key =
                    new KeyMoment(verdicts, Optional.of(move.side())).move().equals(Optional.of(move));
            array.add(move(move, verdicts.turningPoint().equals(Optional.of(move)))
                    .add(
                            "kind",
                            move.kind().map(kind -> Json.value(Slugs.of(kind))).orElse(Json.NULL))
                    .add("keyMoment", key)
                    .add("chances", chances(move.chances().orElseThrow())));
        }
        return array;
    }

    private static JsonObject move(JudgedMove move, boolean turningPoint) {
        Judgement judgement = move.judgement().orElseThrow();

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
                        Json.array(
                                move.better().stream().mapToInt(Column::number).toArray()))
                .add(
                        "reason",
                        move.reason()
                                .or(() -> move.explanation().flatMap(Explanation::reason))
                                .filter(reason -> !ReviewReport.isBest(move))
                                .map(ReviewJson::reason)
                                .orElse(Json.NULL))
                .add("comment", Terminal.plain(ReviewReport.comment(move)));
    }

    private static JsonValue chances(Chances chances) {
        return new JsonObject()
                .add("played", chances.played().points() / 100.0)
                .add("better", chances.better().points() / 100.0)
                .add("column", chances.column().number());
    }

    private static JsonValue reason(Reason reason) {
        return new JsonObject()
                .add("effect", Slugs.of(reason.effect()))
                .add("idea", Slugs.of(reason.proof().idea()))
                .add("side", Slugs.of(reason.proof().side()))
                .add("moves", cells(reason.proof().moves()))
                .add("threats", cells(reason.proof().threats()));
    }

    private static JsonValue cells(List<Cell> cells) {
        return Json.array(cells.stream().map(Cell::toString).toArray(String[]::new));
    }
}
