package fourinarow.play.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.List;
import java.util.Optional;

/**
 * Puzzles that are solved one after another.
 *
 * @param name how links spell it: one of the constants here, a theme such as {@code win-in-3}, or a topic
 * @param script empty, or what a teacher says before each puzzle and then after the last
 */
public record Series(String name, Message title, List<Puzzle> puzzles, List<Message> script) {
    public static final String DAILY = "daily";
    public static final String MISTAKES = "mistakes";
    public static final String MY_LEVEL = "my-level";

    /** Empty if there is no such series, or nothing in it. */
    public static Optional<Series> named(String name, Catalogue catalogue, Mistakes mistakes, int today, int rating) {
        Optional<Series> series = switch (name) {
            case DAILY -> Optional.of(of(name, Message.NONE, List.of(catalogue.daily(today))));
            case MISTAKES -> Optional.of(of(name, say("puzzle.series-mistakes"), mistakes.puzzles()));
            case MY_LEVEL -> Optional.of(of(name, say("puzzle.series-level"), catalogue.forRating(rating)));
            default ->
                Slugs.find(name, Topic.values())
                        .map(topic -> of(topic, catalogue))
                        .or(() -> Slugs.find(name, Theme.values())
                                .filter(Catalogue.THEMES::contains)
                                .map(theme -> of(theme, catalogue)));
        };
        return series.filter(found -> !found.puzzles.isEmpty());
    }

    public static Series of(Theme theme, Catalogue catalogue) {
        Message title = theme == Theme.DEFENCE
                ? say("puzzle.series-defence")
                : say("puzzle.series-win").with("discs", theme.winIn());
        return of(Slugs.of(theme), title, catalogue.of(theme));
    }

    public static Series of(Topic topic, Catalogue catalogue) {
        return of(Slugs.of(topic), PuzzleWords.topic(topic), catalogue.of(topic));
    }

    public static Series of(String name, Message title, List<Puzzle> puzzles) {
        return new Series(name, title, puzzles, List.of());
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

    /** A script is followed in its order, even a second time. Otherwise solved puzzles are passed over. */
    public Optional<Puzzle> next(Puzzle from, Solutions solutions) {
        int next = puzzles.indexOf(from) + 1;
        return !script.isEmpty() && next < puzzles.size()
                ? Optional.of(puzzles.get(next))
                : solutions.firstUnsolved(puzzles, next);
    }
}
