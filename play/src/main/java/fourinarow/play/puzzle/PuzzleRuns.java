package fourinarow.play.puzzle;

import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Predicate;

/** The player's runs. Each is saved puzzle by puzzle, so a reload neither loses one nor undoes a slip. */
public record PuzzleRuns(Store store, Catalogue catalogue, LongSupplier clock) {
    private static final int SOLVED_A_STEP = 3;

    /** The last step has enough puzzles for several long runs. */
    private static final int HARDEST = 8;

    public PuzzleRun begin(String id, boolean timed) {
        long now = clock.getAsLong();
        return save(dealNext(new PuzzleRun(id, now, now, timed, List.of(), List.of())));
    }

    public Optional<PuzzleRun> find(String id) {
        return store.read(PuzzleRun.FORMAT, id);
    }

    public Optional<PuzzleRun> latest() {
        return store.all(PuzzleRun.FORMAT).stream().max(Comparator.comparingLong(PuzzleRun::began));
    }

    /** The latest, if the player has got somewhere in it and can go on. */
    public Optional<PuzzleRun> unfinished() {
        return latest().filter(run -> !run.marks().isEmpty() && inHand(run).isPresent());
    }

    /** Empty once the run is over. */
    public Optional<Puzzle> inHand(PuzzleRun run) {
        return run.inHand(clock.getAsLong()).flatMap(catalogue::find);
    }

    /** Marks the puzzle if the attempt has decided it, and deals the next. Does nothing if another tab or the clock came first. */
    public void note(String id, Attempt attempt) {
        showing(attempt)
                .ifPresent(mark -> find(id).filter(run -> inHand(run).equals(Optional.of(attempt.puzzle())))
                        .map(run -> run.mark(mark, clock.getAsLong()))
                        .ifPresent(run -> save(run.slips() < PuzzleRun.SLIPS ? dealNext(run) : run)));
    }

    /** Empty while it is undecided.  A win that is slower than the task asks is a slip too. */
    public static Optional<PuzzleRun.Showing> showing(Attempt attempt) {
        return switch (attempt.stage()) {
            case SOLVED -> Optional.of(PuzzleRun.Showing.SOLVED);
            case WRONG, SLOWER -> Optional.of(PuzzleRun.Showing.MISSED);
            case TOO_DEEP -> Optional.of(PuzzleRun.Showing.VOID);
            case CHOOSING, CHECKING, DEFENDING -> Optional.empty();
        };
    }

    public void stop(String id) {
        find(id).ifPresent(run -> save(run.stop(clock.getAsLong())));
    }

    /** Runs with the clock and without it each have their own. */
    public int best(boolean timed) {
        return best(run -> run.timed() == timed);
    }

    public boolean isRecord(PuzzleRun run) {
        return run.score()
                > best(other -> other.timed() == run.timed() && !other.id().equals(run.id()));
    }

    public List<Puzzle> missed(PuzzleRun run) {
        List<Puzzle> missed = new ArrayList<>();
        run.missed().forEach(moves -> catalogue.find(moves).ifPresent(missed::add));
        return missed;
    }

    private int best(Predicate<PuzzleRun> among) {
        return store.all(PuzzleRun.FORMAT).stream()
                .filter(among)
                .map(PuzzleRun::score)
                .reduce(0, Math::max);
    }

    /** Of those nearest to the difficulty that the score has reached, the one that no run has had for longest. */
    private PuzzleRun dealNext(PuzzleRun run) {
        Map<String, Long> lastDealt = new HashMap<>();
        for (PuzzleRun earlier : store.all(PuzzleRun.FORMAT)) {
            earlier.dealt().forEach(moves -> lastDealt.merge(moves, earlier.began(), Math::max));
        }
        int wanted = Math.min(HARDEST, run.score() / SOLVED_A_STEP);
        int dice = (run.id() + run.dealt().size()).hashCode() | 1;
        Set<String> dealt = new HashSet<>(run.dealt());
        return catalogue.puzzles().stream()
                .filter(puzzle -> difficulty(puzzle) >= 0 && !dealt.contains(puzzle.moves()))
                .min(Comparator.<Puzzle>comparingInt(puzzle -> Math.abs(difficulty(puzzle) - wanted))
                        .thenComparingLong(puzzle -> lastDealt.getOrDefault(puzzle.moves(), 0L))
                        .thenComparingInt(puzzle -> puzzle.moves().hashCode() * dice))
                .map(run::deal)
                .orElse(run);
    }

    /** From 0, by its grade and its length; negative for one that is too long for a run, or must be remembered. */
    static int difficulty(Puzzle puzzle) {
        return switch (puzzle.theme()) {
            case PLAY_OUT, MISSED_WIN, MISSED_DRAW, MISSED_CHANCES -> -1;
            case MISSED_BLOCK -> puzzle.grade();
            case DEFENCE -> puzzle.grade() + 1;
            default -> Math.min(HARDEST, puzzle.grade() + puzzle.theme().winIn() - 2);
        };
    }

    private PuzzleRun save(PuzzleRun run) {
        store.write(PuzzleRun.FORMAT, run.id(), run);
        return run;
    }
}
