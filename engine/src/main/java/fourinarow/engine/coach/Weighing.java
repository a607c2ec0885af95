package fourinarow.engine.coach;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.coach.Replayer.Purpose;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.List;
import java.util.Optional;

/** Finds a move's {@link Chances}: chooses the better move, measures both afresh, and has a fall confirmed. */
final class Weighing {
    /** In points of a hundred, as all of these. A move cannot fall so far unless another kept real chances. */
    private static final int FALL = 20;

    /** An oversight leaves nothing, and takes no skill to avoid, so smaller chances are worth keeping. */
    private static final int OVERSIGHT_FALL = 10;

    private static final int MEASURING_REPLAYS = 200;
    private static final int CONFIRMING_REPLAYS = 100;

    private final Replayer replayer;
    private final Replay game;
    private final Replay before;
    private final Board board;
    private final Choices choices;
    private final Move played;

    Weighing(Replayer replayer, Replay game) {
        this.replayer = replayer;
        this.game = game;
        before = game.first(game.length() - 1);
        board = before.board();
        choices = new Choices(before);
        played = game.move(before.length());
    }

    /** @param sound the moves that keep the result of the position, whose forecast is {@code best}; all, if that is not known */
    Chances chances(Optional<Forecast> best, List<Move> sound) {
        // 1. Choose.
        Race race = choices.race(replayer, sound);
        Optional<Proof> own = choices.tactic();
        Move better = own.map(Proof::firstMove).orElseGet(race::leader);
        List<Move> keepers = board.legalMoves();
        keepers.removeIf(move -> !race.isRunning(move) && !choices.startsTactic(move));

        // 2. Measure.
        Replays afterPlayed = measure(played);
        Replays afterBetter = measure(better);
        int fall = afterBetter.points() - afterPlayed.points();
        boolean noWorse = fall <= 0 && keepers.contains(played);

        // 3. Confirm, and look for the cause.
        int enough = choices.isCareful(played) ? FALL : OVERSIGHT_FALL;
        boolean confirmed = fall >= enough
                && !keepers.contains(played)
                && !(sound.contains(played) && isProvedRight(best))
                && confirm(better) - confirm(played) >= enough / 2;
        Side mover = board.toMove();
        return new Chances(
                afterPlayed.odds(mover),
                (noWorse ? afterPlayed : afterBetter).odds(mover),
                noWorse ? played : better,
                keepers,
                best.map(known -> known.outcome(board)),
                confirmed,
                confirmed ? tactic(own, better) : Optional.empty(),
                confirmed && !game.rules().popOut()
                        ? new Painter(game, afterPlayed, before.play(better), afterBetter).picture()
                        : Optional.empty());
    }

    /** A move that carries out a proof is no error, even if Medium would not know how to go on. */
    private boolean isProvedRight(Optional<Forecast> best) {
        Reasons reasons = new Reasons(game);
        return (best.isPresent() ? reasons.praise(best) : reasons.praiseUnsolved())
                .filter(reason -> reason.effect() == Effect.MAKES)
                .isPresent();
    }

    private Optional<Reason> tactic(Optional<Proof> own, Move better) {
        return own.map(proof -> new Reason(Effect.MISSES, proof))
                .or(() -> choices.allowed(played)
                        .filter(proof -> choices.allowed(better).isEmpty())
                        .map(proof -> new Reason(Effect.ALLOWS, proof)));
    }

    private Replays measure(Move move) {
        return replayer.play(board.play(move), Purpose.MEASURE, MEASURING_REPLAYS);
    }

    private int confirm(Move move) {
        return replayer.play(board.play(move), Purpose.CONFIRM, CONFIRMING_REPLAYS)
                .points();
    }
}
