package fourinarow.play.review;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.engine.worker.ShareQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every move of a game, as far as it has been judged. */
public final class Verdicts {
    private final Replay game;
    private final int first;
    private final Answers answers;
    /** Each is made when it is first wanted: to look for an oversight takes a while in the page. */
    private final Map<Integer, JudgedMove> moves = new HashMap<>();

    public Verdicts(Replay game, Answers answers) {
        this(game, Start.EMPTY, answers);
    }

    public Verdicts(Replay game, Start start, Answers answers) {
        this.game = game;
        first = start.discs() + 1;
        this.answers = answers;
    }

    public static Verdicts of(Result result, Answers answers) {
        return new Verdicts(result.game().orElse(result.start().given()), result.start(), answers);
    }

    public Replay game() {
        return game;
    }

    /** The number of the first move that is judged. */
    public int first() {
        return first;
    }

    public int size() {
        return game.length() - first + 1;
    }

    /** Counted from 1. */
    public JudgedMove move(int number) {
        return moves.computeIfAbsent(number, absent -> new JudgedMove(game.first(number), answers, first > 1));
    }

    /** One side's moves, or else both sides'. */
    public List<JudgedMove> by(Optional<Side> player) {
        List<JudgedMove> own = new ArrayList<>();
        for (int number = first; number <= game.length(); number++) {
            if (player.isEmpty() || player.get() == Side.toMoveAfter(number - 1)) {
                own.add(move(number));
            }
        }
        return own;
    }

    /** From the end: those are the quickest, they help with the earlier ones, and they reach the turning point first. */
    public List<JudgeQuestion> questions(Optional<Side> player) {
        List<JudgeQuestion> questions = new ArrayList<>();
        by(player).forEach(move -> questions.add(0, move.howGood()));
        return questions;
    }

    /** One for each position, from the start to the end. */
    public List<ShareQuestion> graphQuestions() {
        List<ShareQuestion> questions = new ArrayList<>();
        for (int discs = first - 1; discs <= game.length(); discs++) {
            questions.add(new ShareQuestion(game.first(discs)));
        }
        return questions;
    }

    public int judged() {
        int judged = 0;
        for (JudgedMove move : by(Optional.empty())) {
            judged += move.isSettled() ? 1 : 0;
        }
        return judged;
    }

    /** The last move that changed the result; empty if none did, or while a later move has no verdict. */
    public Optional<JudgedMove> turningPoint() {
        for (int number = game.length();
                number >= first && move(number).judgement().isPresent();
                number--) {
            if (move(number).changedResult()) {
                return Optional.of(move(number));
            }
        }
        return Optional.empty();
    }

    public List<JudgedMove> errors(Optional<Side> player) {
        List<JudgedMove> errors = by(player);
        errors.removeIf(move -> !move.isError());
        return errors;
    }

    /** Empty until all of that side's moves are judged. */
    public Optional<Accuracy> accuracy(Side side) {
        int choices = 0;
        int lost = 0;
        for (JudgedMove move : by(Optional.of(side))) {
            if (move.judgement().isEmpty()) {
                return Optional.empty();
            }
            choices += move.judgement().get().realChoice() ? 1 : 0;
            lost += move.changedResult() ? 1 : 0;
        }
        return Optional.of(new Accuracy(choices - lost, choices));
    }

    Answers answers() {
        return answers;
    }
}
