package fourinarow.play.puzzle;

import fourinarow.play.Slugs;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.List;
import java.util.Optional;

/**
 * Puzzles that are solved one after another.
 *
 * @param name how links spell it: {@link #DAILY}, {@link #MISTAKES} or a theme, such as {@code win-in-3}
 */
public record Series(String name, List<Puzzle> puzzles) {
    public static final String DAILY = "daily";
    public static final String MISTAKES = "mistakes";

    /** Empty if there is no such series, or nothing in it. */
    public static Optional<Series> named(String name, Catalogue catalogue, Mistakes mistakes, int today) {
        List<Puzzle> puzzles = switch (name) {
            case DAILY -> List.of(catalogue.daily(today));
            case MISTAKES -> mistakes.puzzles();
            default -> Slugs.find(name, Theme.values()).map(catalogue::of).orElse(List.of());
        };
        return puzzles.isEmpty() ? Optional.empty() : Optional.of(new Series(name, puzzles));
    }

    public boolean isDaily() {
        return name.equals(DAILY);
    }

    /** The puzzle that a link names, or else the first that is unsolved, or else the first. */
    public Puzzle start(Optional<String> id, Solutions solutions) {
        return puzzles.stream()
                .filter(puzzle -> id.equals(Optional.of(puzzle.id())))
                .findFirst()
                .or(() -> solutions.firstUnsolved(puzzles, 0))
                .orElse(puzzles.get(0));
    }

    /** Goes round either end. */
    public Puzzle step(Puzzle from, int steps) {
        return puzzles.get(Math.floorMod(puzzles.indexOf(from) + steps, puzzles.size()));
    }

    public Optional<Puzzle> nextUnsolved(Puzzle from, Solutions solutions) {
        return solutions.firstUnsolved(puzzles, puzzles.indexOf(from) + 1);
    }
}
