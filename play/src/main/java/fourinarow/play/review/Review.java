package fourinarow.play.review;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Side;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of the review of a game that has at least one move.
 *
 * @param player empty when two shared the screen, or the game is someone else's
 * @param chosen empty until the player does something; the review meanwhile finds its own way to the turning point
 */
public record Review(Verdicts verdicts, Optional<Side> player, Optional<Focus> chosen) {
    /** What the card's buttons do. */
    public enum Action {
        SHOW_WHY,
        TRY_AGAIN,
        NEXT_MISTAKE,
        BACK
    }

    public static Review of(Verdicts verdicts, Optional<Side> player) {
        return new Review(verdicts, player, Optional.empty());
    }

    public Focus focus() {
        return chosen.orElseGet(() -> new Focus.Look(verdicts.turningPoint().orElse(verdicts.move(length())), false));
    }

    /** Whether there is no move to point at: none is chosen, and no turning point is known. */
    public boolean isOverview() {
        return chosen.isEmpty() && verdicts.turningPoint().isEmpty();
    }

    /** The number of the game's move that is being studied. */
    public int at() {
        return focus().move().number();
    }

    /** Stops at either end. */
    public Review to(int number) {
        return with(new Focus.Look(verdicts.move(Math.max(verdicts.first(), Math.min(length(), number))), false));
    }

    /** Through the refutation if one is showing, and otherwise through the game. */
    public Review step(int discs) {
        return focus() instanceof Refutation line ? with(line.advance(discs, false)) : to(at() + discs);
    }

    public boolean canStepBack() {
        return focus() instanceof Refutation line ? line.step() > 0 : at() > verdicts.first();
    }

    public boolean canStepOn() {
        return focus() instanceof Refutation line ? line.stepsLeft() > 0 : at() < length();
    }

    /** The refutation, while it has a disc to drop by itself. */
    public Optional<Refutation> running() {
        return focus() instanceof Refutation line && line.running() && line.stepsLeft() > 0
                ? Optional.of(line)
                : Optional.empty();
    }

    public Review tick() {
        return running().map(line -> with(line.advance(1, true))).orElse(this);
    }

    public boolean takesDisc() {
        return focus() instanceof Focus.Retry retry && retry.trial().isEmpty();
    }

    public Review drop(Column column) {
        return takesDisc() && focus() instanceof Focus.Retry retry ? with(retry.play(column)) : this;
    }

    /** At most two; the last is the main one. */
    public List<Action> actions() {
        Focus focus = focus();
        if (isOverview()) {
            return List.of();
        } else if (focus instanceof Refutation) {
            return orNextMistake(Action.BACK);
        } else if (focus instanceof Focus.Retry retry) {
            if (retry.trial().filter(JudgedMove::isError).isPresent()) {
                return List.of(Action.SHOW_WHY, Action.TRY_AGAIN);
            }
            return retry.isSolved() ? orNextMistake(Action.BACK) : List.of(Action.SHOW_WHY, Action.BACK);
        }
        return focus.move().isError() ? List.of(Action.SHOW_WHY, Action.TRY_AGAIN) : orNextMistake(Action.SHOW_WHY);
    }

    public Review act(Action action) {
        JudgedMove move = verdicts.move(at());
        return switch (action) {
            case SHOW_WHY ->
                with(new Refutation(
                        focus() instanceof Focus.Retry retry ? retry.trial().orElse(move) : move, 0, true));
            case TRY_AGAIN -> with(new Focus.Retry(move, Optional.empty()));
            case NEXT_MISTAKE -> to(nextMistake().orElse(at()));
            case BACK -> with(new Focus.Look(move, !takesDisc()));
        };
    }

    /** What is on the screen comes first, once there is a move to point at. */
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(isOverview() ? List.of() : focus().wanted());
        wanted.addAll(verdicts.questions(Optional.empty()));
        return wanted;
    }

    private List<Action> orNextMistake(Action action) {
        return nextMistake().isPresent() ? List.of(action, Action.NEXT_MISTAKE) : List.of(action);
    }

    /** The player's next one, going round to the first. */
    private Optional<Integer> nextMistake() {
        List<Integer> numbers = new ArrayList<>();
        verdicts.errors(player).forEach(move -> numbers.add(move.number()));
        numbers.remove(Integer.valueOf(at()));
        for (int number : numbers) {
            if (number > at()) {
                return Optional.of(number);
            }
        }
        return numbers.isEmpty() ? Optional.empty() : Optional.of(numbers.get(0));
    }

    private int length() {
        return verdicts.game().length();
    }

    private Review with(Focus focus) {
        return new Review(verdicts, player, Optional.of(focus));
    }
}
