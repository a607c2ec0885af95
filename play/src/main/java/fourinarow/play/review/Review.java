package fourinarow.play.review;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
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
        return chosen.or(
                        () -> story.opening().map(moment -> lookAt(moment.move().number())))
                .orElseGet(() -> lookAt(length()));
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
        return with(lookAt(Math.max(verdicts.first(), Math.min(length(), number))));
    }

    public Review toggleMoves() {
        return new Review(verdicts, player, story, chosen, !listsMoves);
    }

    /** Through the game, which shows its moves. */
    public Review step(int discs) {
        return (listsMoves ? this : toggleMoves()).to(at() + discs);
    }

    public boolean canStepBack() {
        return at() > verdicts.first();
    }

    public boolean canStepOn() {
        return at() < length();
    }

    /** What comes next by itself: a plan's answer. */
    public Optional<Focus> due() {

        return focus() instanceof Siege siege ? siege.answered().map(Focus.class::cast) : Optional.empty();
    }

    public Review tick() {
        return due().map(this::with).orElse(this);
    }

    public boolean takesDisc() {
        return (focus() instanceof Focus.Retry retry && retry.trial().isEmpty())
                || (focus() instanceof Siege siege && siege.awaitsPlayer());
    }

    /** Whether the first step asks for a move that was missed, so that a disc dropped there is a try at it. */
    public boolean asks() {
        return !isOverview()
                && focus() instanceof Focus.Look look
                && look.move().missedAChance()
                && actions(true).contains(Action.TRY_AGAIN);
    }

    public Review drop(Move column) {
        if (asks()) {
            return act(Action.TRY_AGAIN).drop(column);
        } else if (!takesDisc()) {
            return this;
        }
        return with(focus() instanceof Siege siege ? siege.play(column) : ((Focus.Retry) focus()).play(column));
    }

    /** At most two, and the last is the main one. Only one fits until the steps are {@code told} to their end. */
    public List<Action> actions(boolean told) {
        List<Action> all = isOverview() ? List.of() : allActions();
        return told || all.isEmpty() ? all : all.subList(all.size() - 1, all.size());
    }

    private List<Action> allActions() {
        Focus focus = focus();
        JudgedMove move = focus.move();
        if (focus instanceof Siege siege) {
            return siege.game().board().isOver() ? List.of(Action.BREAK_IT, Action.BACK) : List.of(Action.BACK);
        } else if (focus instanceof Focus.Retry retry && !retry.succeeded().orElse(true)) {
            return List.of(Action.BACK, Action.TRY_AGAIN);
        } else if (focus instanceof Focus.Retry retry
                && retry.succeeded().orElse(false)
                && nextMoment().isPresent()) {
            return List.of(Action.BACK, Action.NEXT_MOMENT);
        } else if (!(focus instanceof Focus.Look)) {
            return List.of(Action.BACK);
        }
        List<Action> actions = new ArrayList<>();
        if (Siege.of(move).isPresent() && move.isError()) {
            actions.add(Action.BREAK_IT);
        } else if (listsMoves
                && !move.isUnsolved()
                && move.explanation().isPresent()
                && move.reason().isEmpty()) {
            actions.add(Action.BEST_PLAY);
        } else if (!listsMoves && nextMoment().isPresent()) {
            actions.add(Action.NEXT_MOMENT);
        }
        if (move.kind().isPresent()) {
            actions.add(Action.TRY_AGAIN);
        }
        return actions;
    }

    public Review act(Action action) {
        JudgedMove move = verdicts.move(at());
        return switch (action) {
            case BEST_PLAY -> with(new Focus.BestPlay(move));
            case BREAK_IT -> with(Siege.of(move).orElseThrow());
            case TRY_AGAIN -> with(new Focus.Retry(move, Optional.empty()));
            case NEXT_MOMENT -> to(nextMoment().orElse(at()));
            case BACK -> to(at());
        };
    }

    /** What is on the screen comes first, once there is a move to point at. */
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(isOverview() ? List.of() : focus().wanted());
        if (listsMoves && focus() instanceof Focus.Look look) {
            wanted.addAll(look.options().questions());
        }
        wanted.addAll(story.opening().isPresent() ? verdicts.graphQuestions() : List.of());
        wanted.addAll(story.questions());
        wanted.addAll(verdicts.graphQuestions());
        // The mistakes that become puzzles may be either side's, and the list labels every move.
        verdicts.by(listsMoves ? Optional.empty() : player).forEach(move -> wanted.addAll(move.questions()));
        return wanted;
    }

    private Focus lookAt(int number) {
        return new Focus.Look(verdicts.move(number));
    }

    /** A move that is one of the story's moments is told as that in every view. */
    public Moment momentAt(int number) {
        return story.moments().orElse(story.opening().map(List::of).orElse(List.of())).stream()
                .filter(moment -> moment.move().number() == number)
                .findFirst()
                .orElse(new Moment(Moment.Role.ERROR, verdicts.move(number)));
    }

    private Optional<Integer> nextMoment() {
        return story.moments().orElse(List.of()).stream()
                .map(moment -> moment.move().number())
                .filter(number -> number > at())
                .findFirst();
    }

    private int length() {
        return verdicts.game().length();
    }

    private Review with(Focus focus) {
        return new Review(verdicts, player, story, Optional.of(focus), listsMoves);
    }
}
