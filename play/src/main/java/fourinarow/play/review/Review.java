package fourinarow.play.review;

import fourinarow.engine.advice.ErrorKind;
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
 * @param chosen empty until the player does something; the review meanwhile opens where the story does
 * @param listsMoves whether every move's exact verdict shows, in place of the story's moments
 */
public record Review(
        Verdicts verdicts, Optional<Side> player, Story story, Optional<Focus> chosen, boolean listsMoves) {
    /** What the card's buttons do. */
    public enum Action {
        SHOW_WHY,
        BEST_PLAY,
        BREAK_IT,
        TRY_AGAIN,
        NEXT_MOMENT,
        BACK
    }

    public static Review of(Verdicts verdicts, Optional<Side> player) {
        return new Review(verdicts, player, new Story(verdicts, player), Optional.empty(), false);
    }

    public Focus focus() {
        return chosen.or(() -> story.opening().map(this::focusOn))
                .orElseGet(() -> new Focus.Look(verdicts.move(length()), false));
    }

    /** Whether there is no move to point at: none is chosen, and the story has not opened. */
    public boolean isOverview() {
        return chosen.isEmpty() && story.opening().isEmpty();
    }

    /** The number of the game's move that is being studied. */
    public int at() {
        return focus().move().number();
    }

    /** Stops at either end. */
    public Review to(int number) {
        return with(lookAt(Math.max(verdicts.first(), Math.min(length(), number)), false));
    }

    public Review toggleMoves() {
        return new Review(verdicts, player, story, chosen, !listsMoves);
    }

    /** Through the refutation if one is showing, and otherwise through the game. */
    public Review step(int discs) {
        if (focus() instanceof Refutation line) {
            return with(line.advance(discs, false));
        }
        return (listsMoves ? this : toggleMoves()).to(at() + discs);
    }

    public boolean canStepBack() {
        return focus() instanceof Refutation line ? line.step() > 0 : at() > verdicts.first();
    }

    public boolean canStepOn() {
        return focus() instanceof Refutation line ? line.stepsLeft() > 0 : at() < length();
    }

    /** What comes next by itself: a disc of the refutation, or a plan's answer. */
    public Optional<Focus> due() {
        if (focus() instanceof Refutation line && line.running() && line.stepsLeft() > 0) {
            return Optional.of(line.advance(1, true));
        }
        return focus() instanceof Siege siege ? siege.answered().map(Focus.class::cast) : Optional.empty();
    }

    public Review tick() {
        return due().map(this::with).orElse(this);
    }

    public boolean takesDisc() {
        return (focus() instanceof Focus.Retry retry && retry.trial().isEmpty())
                || (focus() instanceof Siege siege && siege.awaitsPlayer());
    }

    public Review drop(Column column) {
        if (!takesDisc()) {
            return this;
        }
        return with(focus() instanceof Siege siege ? siege.play(column) : ((Focus.Retry) focus()).play(column));
    }

    /** At most two; the last is the main one. */
    public List<Action> actions() {
        Focus focus = focus();
        JudgedMove move = focus.move();
        if (isOverview()) {
            return List.of();
        } else if (focus instanceof Siege) {
            return List.of(Action.BREAK_IT, Action.BACK)
                    .subList(focus.scene().game().position().isOver() ? 0 : 1, 2);
        } else if (focus instanceof Refutation) {
            return Siege.of(move).isPresent() ? List.of(Action.BACK, Action.BREAK_IT) : orNextMoment(Action.BACK);
        } else if (focus instanceof Focus.Retry retry) {
            if (retry.trial().filter(JudgedMove::isError).isPresent()) {
                return List.of(Action.BACK, Action.TRY_AGAIN);
            }
            return retry.isSolved() ? orNextMoment(Action.BACK) : List.of(Action.SHOW_WHY, Action.BACK);
        } else if (focus instanceof Focus.Triumph triumph && triumph.moment().role() == Moment.Role.WINNING_THREAT) {
            return nextMoment().isPresent() ? List.of(Action.NEXT_MOMENT) : List.of();
        }
        boolean toFind = focus instanceof Focus.Look look && move.isError() && !look.isBeyondSight();
        return toFind ? List.of(wayToSee(move), Action.TRY_AGAIN) : orNextMoment(wayToSee(move));
    }

    public Review act(Action action) {
        JudgedMove move = verdicts.move(at());
        return switch (action) {
            case SHOW_WHY, BEST_PLAY -> with(new Refutation(move, 0, true));
            case BREAK_IT -> with(Siege.of(move).orElseThrow());
            case TRY_AGAIN -> with(new Focus.Retry(move, Optional.empty()));
            case NEXT_MOMENT -> to(nextMoment().orElse(at()));
            case BACK ->
                with(lookAt(
                        at(),
                        focus() instanceof Refutation || (focus() instanceof Focus.Retry retry && retry.isSolved())));
        };
    }

    /** What is on the screen comes first, once there is a move to point at. */
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(isOverview() ? List.of() : focus().wanted());
        if (listsMoves && focus() instanceof Focus.Look look) {
            wanted.addAll(look.options().questions());
        }
        wanted.addAll(story.questions());
        // The mistakes that become puzzles may be either side's.
        verdicts.errors(player).forEach(move -> wanted.add(move.why()));
        return wanted;
    }

    /** A plan that starts at once needs no showing: it can be tried straight away. */
    private static Action wayToSee(JudgedMove move) {
        if (move.explanation().isPresent() && move.reason().isEmpty()) {
            return Action.BEST_PLAY;
        }
        boolean ready = move.kind().equals(Optional.of(ErrorKind.PLAN))
                && !move.missedAChance()
                && move.reason()
                        .filter(reason -> reason.proof().moves().size() == 1)
                        .isPresent();
        return ready ? Action.BREAK_IT : Action.SHOW_WHY;
    }

    private Focus lookAt(int number, boolean spoiled) {
        return story.moments().orElse(story.opening().map(List::of).orElse(List.of())).stream()
                .filter(moment -> !listsMoves && moment.move().number() == number && moment.role() != Moment.Role.ERROR)
                .findFirst()
                .map(this::focusOn)
                .orElse(new Focus.Look(verdicts.move(number), spoiled));
    }

    private Focus focusOn(Moment moment) {
        return moment.role() == Moment.Role.ERROR
                ? new Focus.Look(moment.move(), false)
                : new Focus.Triumph(moment, verdicts.game());
    }

    private List<Action> orNextMoment(Action action) {
        return nextMoment().isPresent() ? List.of(action, Action.NEXT_MOMENT) : List.of(action);
    }

    /** Going round to the first. */
    private Optional<Integer> nextMoment() {
        List<Integer> numbers = new ArrayList<>();
        story.moments()
                .orElse(List.of())
                .forEach(moment -> numbers.add(moment.move().number()));
        numbers.remove(Integer.valueOf(at()));
        return numbers.stream()
                .filter(number -> number > at())
                .findFirst()
                .or(() -> numbers.stream().findFirst());
    }

    private int length() {
        return verdicts.game().length();
    }

    private Review with(Focus focus) {
        return new Review(verdicts, player, story, Optional.of(focus), listsMoves);
    }
}
