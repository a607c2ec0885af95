package fourinarow.play.review;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Moment.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A game in at most three moments. Each part is told only once all that it rests on is answered, so the same game
 * always gets the same story.
 */
public final class Story {
    private static final int MOST_MOMENTS = 3;

    /** The kind that is easiest to avoid, then one that cost the result, then the shortest proof, then the latest. */
    public static final Comparator<JudgedMove> EASIEST_FIRST = Comparator.<JudgedMove, ErrorKind>comparing(
                    move -> move.kind().orElse(ErrorKind.DEEP))
            .thenComparing(move -> !move.changedResult())
            .thenComparingInt(Story::effort)
            .thenComparingInt(move -> -move.number());

    private final Verdicts verdicts;
    private final Optional<Side> winner;
    /** Whose errors matter: the player's, or else the loser's, or else both sides'. */
    private final Optional<Side> learner;

    private final boolean playerWon;
    private Optional<Moment> opening = Optional.empty();
    private Optional<List<Moment>> moments = Optional.empty();

    public Story(Verdicts verdicts, Optional<Side> player) {
        this.verdicts = verdicts;
        winner = verdicts.game().position().outcome().flatMap(Outcome::winner);
        learner = player.or(() -> winner.map(Side::other));
        playerWon = player.isPresent() && player.equals(winner);
    }

    /** The error that a side could most easily have avoided, of those that are explained so far. */
    public static Optional<JudgedMove> keyMoment(Verdicts verdicts, Optional<Side> side) {
        return verdicts.errors(side).stream().min(EASIEST_FIRST);
    }

    /** Where a review opens: at the key moment, but a win is told as a win. Empty until that is known. */
    public Optional<Moment> opening() {
        if (opening.isEmpty() && isAnswered(openingQuestions())) {
            opening = playerWon ? bestMove().or(this::win) : keyError();
            // With nothing of the player's own to show, the rest of the story decides.
            opening = opening.or(() -> moments().flatMap(all -> all.stream().findFirst()));
        }
        return opening;
    }

    /** In the order of the game. Empty until all are known. */
    public Optional<List<Moment>> moments() {
        if (moments.isEmpty() && isAnswered(questions())) {
            List<Optional<Moment>> wanted = new ArrayList<>(List.of(
                    playerWon ? bestMove() : keyError(),
                    win(),
                    keyError(),
                    verdicts.turningPoint().map(Story::error)));
            verdicts.errors(learner).stream()
                    .sorted(EASIEST_FIRST)
                    .forEach(move -> wanted.add(Optional.of(error(move))));
            Map<Integer, Moment> chosen = new TreeMap<>();
            for (Optional<Moment> candidate : wanted) {
                candidate
                        .filter(moment -> chosen.size() < MOST_MOMENTS)
                        .ifPresent(moment -> chosen.putIfAbsent(moment.move().number(), moment));
            }
            moments = Optional.of(new ArrayList<>(chosen.values()));
        }
        return moments;
    }

    /** What the engine must be asked, the opening's first. The list grows as verdicts call for reasons. */
    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = openingQuestions();
        questions.addAll(verdicts.questions(Optional.empty()));
        verdicts.errors(learner).forEach(move -> questions.add(move.why()));
        verdicts.turningPoint().ifPresent(move -> questions.add(move.why()));
        winningRun().forEach(move -> questions.add(move.why()));
        return questions;
    }

    /** The move that gave the winning line its third disc; empty if nobody won, or if that disc was given. */
    public Optional<JudgedMove> builtAt() {
        Game game = verdicts.game();
        for (int number = verdicts.first(); winner.isPresent() && number < game.length(); number++) {
            Cell last = game.latest().orElseThrow();
            if (game.first(number).position().threats(winner.get()).contains(last)) {
                return Optional.of(verdicts.move(number))
                        .filter(move ->
                                !move.before().position().threats(winner.get()).contains(last));
            }
        }
        return Optional.empty();
    }

    private List<Question<? extends Optional<?>>> openingQuestions() {
        List<JudgedMove> own = verdicts.by(learner);
        // An oversight comes before any other error, so then no other move need be judged first.
        if (!playerWon && own.stream().anyMatch(move -> move.oversight().isPresent())) {
            own.removeIf(move -> move.oversight().isEmpty());
        }
        Collections.reverse(own);
        List<Question<? extends Optional<?>>> questions = new ArrayList<>();
        for (JudgedMove move : own) {
            questions.add(move.howGood());
            if (playerWon ? keptAWin(move) : move.isError()) {
                questions.add(move.why());
            }
        }
        return questions;
    }

    private Optional<Moment> keyError() {
        return keyMoment(verdicts, learner).map(Story::error);
    }

    /** Of those that were hard to find, the deepest. */
    private Optional<Moment> bestMove() {
        return verdicts.by(learner).stream()
                .filter(move -> keptAWin(move)
                        && move.explanation().filter(Explanation::hardToFind).isPresent())
                .max(Comparator.comparingInt(Story::effort).thenComparingInt(JudgedMove::number))
                .map(move -> new Moment(Role.BEST_MOVE, move));
    }

    private Optional<Moment> win() {
        Optional<Moment> forced = Optional.empty();
        for (JudgedMove move : winningRun()) {
            if (carriesOutAWin(move) && effort(move) > 0) {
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
        return !move.isError()
                && move.judgement().filter(known -> known.played().isWin()).isPresent();
    }

    private static boolean carriesOutAWin(JudgedMove move) {
        return move.reason()
                .filter(reason ->
                        reason.effect() == Reason.Effect.MAKES && reason.proof().isPlain())
                .isPresent();
    }

    /** A threat that is given up is plain to see, but what that costs is not. */
    private static int effort(JudgedMove move) {
        return move.reason()
                .map(reason -> reason.effect() == Reason.Effect.GIVES_UP
                        ? Proof.PLAIN
                        : reason.proof().effort())
                .orElse(Integer.MAX_VALUE);
    }

    private static Moment error(JudgedMove move) {
        return new Moment(Role.ERROR, move);
    }
}
