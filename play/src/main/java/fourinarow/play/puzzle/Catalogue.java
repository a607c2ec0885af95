package fourinarow.play.puzzle;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Predicate;

/** The puzzles that come with the game. Their file has one a line, as theme, grade, moves and topics: {@code win-in-2 1 4455 two-at-once}. */
public final class Catalogue {
    /** Where the file is among the classes. */
    public static final String RESOURCE = "/fourinarow/play/puzzle/puzzles.txt";

    public static final List<Theme> THEMES =
            List.of(Theme.values()).subList(Theme.WIN_IN_2.ordinal(), Theme.DEFENCE.ordinal() + 1);

    private static final int POINTS_A_GRADE = 250;
    private static final int SHORT_WIN = 2;

    private final List<Puzzle> puzzles;
    private final List<Puzzle> dailyPool;

    public Catalogue(List<Puzzle> puzzles) {
        this.puzzles = puzzles;
        dailyPool = where(
                puzzle -> puzzle.grade() > 1 && puzzle.grade() < Puzzle.HARDEST && THEMES.contains(puzzle.theme()));
    }

    public static Catalogue read(String file) {
        List<Puzzle> puzzles = new ArrayList<>();
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            StringTokenizer words = new StringTokenizer(lines.nextToken());
            Theme theme = Slugs.find(words.nextToken(), Theme.values()).orElseThrow();
            int grade = Integer.parseInt(words.nextToken());
            String moves = words.nextToken();
            List<Topic> topics = new ArrayList<>();
            while (words.hasMoreTokens()) {
                topics.add(Slugs.find(words.nextToken(), Topic.values()).orElseThrow());
            }
            puzzles.add(new Puzzle(moves, theme, grade, topics));
        }
        return new Catalogue(puzzles);
    }

    public List<Puzzle> puzzles() {
        return puzzles;
    }

    public Optional<Puzzle> find(String moves) {
        return puzzles.stream().filter(puzzle -> puzzle.moves().equals(moves)).findFirst();
    }

    public String text() {
        StringBuilder file = new StringBuilder();
        for (Puzzle puzzle : puzzles) {
            file.append(Slugs.of(puzzle.theme()) + " " + puzzle.grade() + " " + puzzle.moves());
            puzzle.topics().forEach(topic -> file.append(' ').append(Slugs.of(topic)));
            file.append('\n');
        }
        return file.toString();
    }

    /** Easiest first. */
    public List<Puzzle> of(Theme theme) {
        return where(puzzle -> puzzle.theme() == theme);
    }

    /** Easiest first. */
    public List<Puzzle> of(Topic topic) {
        List<Puzzle> set = where(puzzle -> puzzle.topics().contains(topic));
        set.sort(Comparator.comparingInt(Puzzle::grade));
        return set;
    }

    /** Those of the grade that suits a rating: first the short ones, with their themes mixed. */
    public List<Puzzle> forRating(int rating) {
        int grade = Math.max(1, Math.min(Puzzle.HARDEST, (rating - Rung.FROG.rating()) / POINTS_A_GRADE + 1));
        List<Puzzle> set = where(puzzle -> puzzle.grade() == grade && puzzle.theme() != Theme.PLAY_OUT);
        set.sort(Comparator.<Puzzle>comparingInt(
                        puzzle -> Math.max(SHORT_WIN, puzzle.theme().winIn()))
                .thenComparingInt(puzzle -> puzzle.moves().hashCode()));
        return set;
    }

    /** The puzzle of a date, counted in days from 1970: of a middle grade, and none twice until all have had a day. */
    public Puzzle daily(int day) {
        int size = dailyPool.size();
        // A stride near the golden section lands far from the last few days, and so in another theme.
        int stride = size * 618 / 1000;
        while (greatestCommonDivisor(stride, size) > 1) {
            stride++;
        }
        return dailyPool.get(Math.floorMod(day, size) * stride % size);
    }

    /** Not by {@code removeIf}, which in the page moves the rest of a list up for each that it removes. */
    private List<Puzzle> where(Predicate<Puzzle> wanted) {
        List<Puzzle> set = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            if (wanted.test(puzzle)) {
                set.add(puzzle);
            }
        }
        return set;
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
