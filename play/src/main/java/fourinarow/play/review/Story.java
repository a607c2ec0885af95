package fourinarow.play.review;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Question;
import fourinarow.engine.worker.ShareQuestion;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Moment.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game in at most three moments. Each part is told only once all that it rests on is answered, so the same game
 * always gets the same story.
 */
public final class Story {
    private static final int MOST_MOMENTS = 3;

    private final Verdicts verdicts;
    private final Optional<Side> winner;
    /** Whose errors matter: the player's, or else the loser's, or else both sides'. */
    private final Optional<Side> learner;

    private final KeyMoment key;
    private final boolean playerWon;
    private Optional<Moment> opening = Optional.empty();
    private Optional<List<Moment>> moments = Optional.empty();

    public Story(Verdicts verdicts, Optional<Side> player) {
        this.verdicts = verdicts;
        winner = verdicts.game().board().outcome().flatMap(Outcome::winner);
        learner = player.or(() -> winner.map(Side::other));
        key = new KeyMoment(verdicts, learner);
        playerWon = player.isPresent() && player.equals(winner);
    }

    /** Where a review opens: at the key moment, but a win is told as a win. Empty until that is known. */
    public Optional<Moment> opening() {
        if (opening.isEmpty() && isAnswered(openingQuestions())) {
            opening = playerWon ? bestMove().or(this::win) : keyError();
            // With nothing of the player's own to show, it is how the game was won.
            opening = opening.or(() ->
                    moments().flatMap(all -> win().or(() -> all.stream().findFirst())));
        }
        return opening;
    }

    /** Whether the learner lost little by little: every move is weighed, and none is a key moment. */
    public boolean wasOutplayed() {
        return winner.isPresent()
                && !playerWon
                && opening().isPresent()
                && key.move().isEmpty()
                && key.questions().stream().noneMatch(verdicts.answers()::gaveUpOn);
    }

    /**
     * Red's share of the points in percent with this many discs on the board, once the {@link Verdicts#graphQuestions}
     * have reached it. Around the key moment's fall it has that moment's figures: replays from before the move often
     * repeat it, and would hide the fall.
     */
    public Optional<Integer> redShare(int discs) {
        Optional<JudgedMove> error =
                opening().filter(moment -> moment.role() == Role.ERROR).map(Moment::move);
        return error.flatMap(move -> move.fall().flatMap(fall -> redShare(discs, move, fall)))
                .or(() ->
                        verdicts.answers().to(new ShareQuestion(verdicts.game().first(discs))));
    }

    private static Optional<Integer> redShare(int discs, JudgedMove move, Chances fall) {
        int points = (discs == move.number() ? fall.played() : fall.better()).points();
        return discs == move.number() || discs == move.number() - 1
                ? Optional.of(move.side() == Side.RED ? points : 100 - points)
                : Optional.empty();
    }

    /** In the order of the game. Empty until all are known. */
    public Optional<List<Moment>> moments() {
        if (moments.isEmpty() && isAnswered(questions())) {
            List<Optional<Moment>> wanted =
                    new ArrayList<>(List.of(playerWon ? bestMove() : keyError(), win(), keyError()));
            List<JudgedMove> errors = verdicts.errors(learner);
            errors.sort(KeyMoment.EASIEST_FIRST);
            // What the player could have seen comes before a turning point that nobody could.
            errors.stream()
                    .filter(move -> move.effort() <= Proof.PLAIN)
                    .forEach(move -> wanted.add(Optional.of(error(move))));
            wanted.add(verdicts.turningPoint().map(Story::error));
            errors.forEach(move -> wanted.add(Optional.of(error(move))));
            Map<Integer, Moment> chosen = new HashMap<>();
            for (Optional<Moment> candidate : wanted) {
                candidate
                        .filter(moment -> chosen.size() < MOST_MOMENTS)
                        .ifPresent(moment -> chosen.putIfAbsent(moment.move().number(), moment));
            }
            List<Moment> inOrder = new ArrayList<>(chosen.values());
            inOrder.sort(Comparator.comparingInt(moment -> moment.move().number()));
            moments = Optional.of(inOrder);
        }
        return moments;
    }

    /** What the engine must be asked, the opening's first. The list grows as verdicts call for reasons. */
    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = openingQuestions();
        questions.addAll(verdicts.questions(Optional.empty()));
        questions.addAll(key.questions());
        verdicts.by(learner).forEach(move -> questions.addAll(move.questions()));
        verdicts.turningPoint().ifPresent(move -> questions.addAll(move.questions()));
        winningRun().forEach(move -> questions.add(move.why()));
        return questions;
    }

    /** The move that gave the winning line its third disc; empty if nobody won, or if that disc was given. */
    public Optional<JudgedMove> builtAt() {
        Replay game = verdicts.game();
        // A threat that was built before a pop is not the one that won.
        int first = game.length() + 1;
        while (first > verdicts.first() && game.move(first - 2).isDrop()) {
            first--;
        }
        for (int number = first; winner.isPresent() && number < game.length(); number++) {
            Hole last = game.latest().orElseThrow();
            if (game.first(number).board().threats(winner.get()).contains(last)) {
                return Optional.of(verdicts.move(number))
                        .filter(move ->
                                !move.before().board().threats(winner.get()).contains(last));
            }
        }
        return Optional.empty();
    }

    private List<Question<? extends Optional<?>>> openingQuestions() {
        if (!playerWon) {
            return key.questions();
        }
        List<JudgedMove> own = verdicts.by(learner);
        Collections.reverse(own);
        List<Question<? extends Optional<?>>> questions = new ArrayList<>();
        for (JudgedMove move : own) {
            questions.add(move.howGood());
            if (keptAWin(move)) {
                questions.add(move.why());
            }
        }
        return questions;
    }

    private Optional<Moment> keyError() {
        return key.move().map(Story::error);
    }

    /** Of those that were hard to find, the deepest. */
    private Optional<Moment> bestMove() {
        return verdicts.by(learner).stream()
                .filter(move -> keptAWin(move)
                        && move.explanation().filter(Explanation::hardToFind).isPresent())
                .max(Comparator.comparingInt(JudgedMove::effort).thenComparingInt(JudgedMove::number))
                .map(move -> new Moment(Role.BEST_MOVE, move));
    }

    private Optional<Moment> win() {
        Optional<Moment> forced = Optional.empty();
        for (JudgedMove move : winningRun()) {
            if (carriesOutAWin(move) && move.effort() > 0) {
                forced = Optional.of(new Moment(Role.FORCED_WIN, move));
            }
        }
        return forced.or(() -> builtAt().map(move -> new Moment(Role.WINNING_THREAT, move)));
    }

    /** The winner's moves from the last one back, up to the first that is not known to carry out a plain win. */
    private List<JudgedMove> winningRun() {
        List<JudgedMove> run = new ArrayList<>();
        for (int number = verdicts.game().length(); winner.isPresent() && number >= verdicts.first(); number -= 2) {
            JudgedMove move = verdicts.move(number);
            if (!keptAWin(move)) {
                break;
            }
            run.add(move);
            if (!carriesOutAWin(move)) {
                break;
            }
        }
        return run;
    }

    private boolean isAnswered(List<Question<? extends Optional<?>>> questions) {
        return verdicts.answers().next(questions).isEmpty();
    }

    private static boolean keptAWin(JudgedMove move) {
        return move.oversight().isEmpty()
                && move.judgement().filter(known -> known.played().isWin()).isPresent();
    }

    private static boolean carriesOutAWin(JudgedMove move) {
        return move.reason()
                .filter(reason ->
                        reason.effect() == Reason.Effect.MAKES && reason.proof().isPlain())
                .isPresent();
    }

    private static Moment error(JudgedMove move) {
        return new Moment(Role.ERROR, move);
    }
}
