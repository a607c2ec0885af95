package fourinarow.app.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.ProofLine;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A review for programs. Fields may be added, but none may change. */
final class ReviewJson {
    private ReviewJson() {}

    static JsonArray of(Verdicts verdicts) {
        JsonArray array = new JsonArray();
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            boolean key =
                    new KeyMoment(verdicts, Optional.of(move.side())).move().equals(Optional.of(move));
            array.add(move(move, verdicts.turningPoint().equals(Optional.of(move)))
                    .add("kind", orNull(move.kind(), kind -> Json.value(Slugs.of(kind))))
                    .add("keyMoment", key)
                    .add("chances", chances(move.chances().orElseThrow())));
        }
        return array;
    }

    private static JsonObject move(JudgedMove move, boolean turningPoint) {
        Optional<Judgement> judgement = move.judgement();
        Board before = move.before().board();
        return new JsonObject()
                .add("move", move.number())
                .add("side", Slugs.of(move.side()))
                .add("column", column(move.move()))
                .add("verdict", orNull(judgement, known -> Json.value(Slugs.of(known.verdict()))))
                .add(
                        "score",
                        orNull(judgement, known -> Json.value(known.played().score(before))))
                .add(
                        "bestScore",
                        orNull(judgement, known -> Json.value(known.best().score(before))))
                .add("realChoice", orNull(judgement, known -> Json.value(known.realChoice())))
                .add("turningPoint", turningPoint)
                .add("better", columns(move.better()))
                .add(
                        "reason",
                        move.reason()
                                .or(() -> move.explanation().flatMap(Explanation::reason))
                                .filter(reason -> !ReviewReport.isBest(move))
                                .map(reason -> reason(
                                        reason,
                                        ProofLine.start(move.game(), reason).board()))
                                .orElse(Json.NULL))
                .add("comment", Terminal.plain(ReviewReport.comment(move)));
    }

    private static JsonValue chances(Chances chances) {
        return new JsonObject()
                .add("played", chances.played().points() / 100.0)
                .add("better", chances.better().points() / 100.0)
                .add("column", column(chances.move()));
    }

    private static JsonValue reason(Reason reason, Board start) {
        Proof proof = reason.proof();
        JsonObject json = new JsonObject()
                .add("effect", Slugs.of(reason.effect()))
                .add("idea", Slugs.of(proof.idea()))
                .add("side", Slugs.of(proof.side()))
                .add("moves", landings(proof.moves(), start.toMove() == proof.side() ? start : start.passed()))
                .add(
                        "threats",
                        Json.array(proof.threats().stream().map(Hole::toString).toArray(String[]::new)));
        return start.rules().popOut() ? json.add("wins", columns(proof.wins())) : json;
    }

    /** A drop as the hole that it lands in, and any other move as it is written. */
    private static JsonValue landings(List<Move> moves, Board start) {
        JsonArray array = new JsonArray();
        Board board = start;
        for (Move move : moves) {
            array.add(move.isDrop() ? board.landing(move.column()).orElseThrow().toString() : move.toString());
            board = board.play(move);
        }
        return array;
    }

    private static JsonValue columns(List<Move> moves) {
        JsonArray array = new JsonArray();
        moves.forEach(move -> array.add(column(move)));
        return array;
    }

    private static JsonValue column(Move move) {
        return move.isDrop() ? Json.value(move.number()) : Json.value(move.toString());
    }

    private static <T> JsonValue orNull(Optional<T> part, Function<T, JsonValue> writer) {
        return part.map(writer).orElse(Json.NULL);
    }
}
