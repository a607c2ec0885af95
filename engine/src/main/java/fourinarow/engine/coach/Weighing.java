package fourinarow.engine.coach;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Replayer.Purpose;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds a move's {@link Chances}: chooses the better column, measures both afresh, and has a fall confirmed. */
final class Weighing {
    /** In points of a hundred, as all of these. A move cannot fall so far unless another kept real chances. */
    private static final int FALL = 20;

    /** An oversight leaves nothing, and takes no skill to avoid, so smaller chances are worth keeping. */
    private static final int OVERSIGHT_FALL = 10;

    /** A column that is no further behind the best keeps the chances. */
    private static final int NEAR = 12;

    private static final int MEASURING_REPLAYS = 200;
    private static final int CONFIRMING_REPLAYS = 100;

    private final Replayer replayer;
    private final Game game;
    private final Game before;
    private final Position position;
    private final Column played;

    Weighing(Replayer replayer, Game game) {
        this.replayer = replayer;
        this.game = game;
        before = game.first(game.length() - 1);
        position = before.position();
        played = game.move(before.length());
    }

    /** @param sound the columns that keep the result of the position, whose score is {@code best} */
    Chances chances(Score best, List<Column> sound) {
        // 1. Choose.
        Race race = new Race(replayer, position, sensible(sound), Purpose.CHOOSE)
                .lap(24, 35)
                .lap(64, 22)
                .lap(128, NEAR);
        Optional<Proof> own = Prover.plainTactic(position, Bits.BOARD);
        Column better = own.map(Weighing::firstColumn).orElseGet(race::leader);
        List<Column> keepers = position.legalMoves();
        keepers.removeIf(column -> !race.isRunning(column) && !startsTactic(column));

        // 2. Measure.
        Replays afterPlayed = measure(played);
        Replays afterBetter = measure(better);
        int fall = afterBetter.points() - afterPlayed.points();
        boolean noWorse = fall <= 0 && keepers.contains(played);

        // 3. Confirm, and look for the cause.
        int enough = isCareful(played) ? FALL : OVERSIGHT_FALL;
        boolean confirmed = fall >= enough
                && !keepers.contains(played)
                && !(sound.contains(played) && isProvedRight(best))
                && confirm(better) - confirm(played) >= enough / 2;
        Side mover = position.toMove();
        return new Chances(
                afterPlayed.odds(mover),
                (noWorse ? afterPlayed : afterBetter).odds(mover),
                noWorse ? played : better,
                keepers,
                best.outcome(position),
                confirmed,
                confirmed ? tactic(own, better) : Optional.empty(),
                confirmed
                        ? new Painter(game, afterPlayed, before.play(better), afterBetter).picture()
                        : Optional.empty());
    }

    /** What a person could see to be wrong is not advised, however well it does against Medium. */
    private List<Column> sensible(List<Column> sound) {
        return preferring(
                preferring(sound, this::isCareful), column -> allowed(column).isEmpty());
    }

    private boolean isCareful(Column column) {
        return Oversight.of(before.play(column)).isEmpty();
    }

    private static List<Column> preferring(List<Column> columns, Predicate<Column> good) {
        List<Column> preferred = new ArrayList<>(columns);
        preferred.removeIf(column -> !good.test(column));
        return preferred.isEmpty() ? columns : preferred;
    }

    /** A move that carries out a proof is no error, even if Medium would not know how to go on. */
    private boolean isProvedRight(Score best) {
        return new Reasons(game)
                .praise(Optional.of(best))
                .filter(reason -> reason.effect() == Effect.MAKES)
                .isPresent();
    }

    private Optional<Reason> tactic(Optional<Proof> own, Column better) {
        return own.map(proof -> new Reason(Effect.MISSES, proof))
                .or(() -> allowed(played)
                        .filter(proof -> allowed(better).isEmpty())
                        .map(proof -> new Reason(Effect.ALLOWS, proof)));
    }

    private Optional<Proof> allowed(Column column) {
        return Prover.plainTactic(position.play(column), Bits.BOARD);
    }

    private boolean startsTactic(Column column) {
        return isCareful(column)
                && Prover.plainTactic(position, Bits.column(column.index())).isPresent();
    }

    private static Column firstColumn(Proof proof) {
        return (proof.moves().isEmpty() ? proof.threats() : proof.moves())
                .get(0)
                .column();
    }

    private Replays measure(Column column) {
        return replayer.play(position.play(column), Purpose.MEASURE, MEASURING_REPLAYS);
    }

    private int confirm(Column column) {
        return replayer.play(position.play(column), Purpose.CONFIRM, CONFIRMING_REPLAYS)
                .points();
    }
}
