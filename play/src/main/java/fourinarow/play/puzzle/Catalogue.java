package fourinarow.play.puzzle;

import fourinarow.play.Slugs;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.StringTokenizer;

/** The puzzles that come with the game. Their file has one a line, as theme, grade and moves: {@code win-in-2 1 4455}. */
public record Catalogue(List<Puzzle> puzzles) {
    /** Where the file is among the classes. */
    public static final String RESOURCE = "/fourinarow/play/puzzle/puzzles.txt";

    public static final List<Theme> THEMES = List.copyOf(EnumSet.range(Theme.WIN_IN_2, Theme.DEFENCE));

    public static Catalogue read(String file) {
        List<Puzzle> puzzles = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(file);
        while (words.hasMoreTokens()) {
            Theme theme = Slugs.find(words.nextToken(), Theme.values()).orElseThrow();
            int grade = Integer.parseInt(words.nextToken());
            puzzles.add(new Puzzle(words.nextToken(), theme, grade));
        }
        return new Catalogue(puzzles);
    }

    public String text() {
        StringBuilder file = new StringBuilder();
        for (Puzzle puzzle : puzzles) {
            file.append(Slugs.of(puzzle.theme()) + " " + puzzle.grade() + " " + puzzle.moves() + "\n");
        }
        return file.toString();
    }

    /** Easiest first. */
    public List<Puzzle> of(Theme theme) {
        List<Puzzle> set = new ArrayList<>(puzzles);
        set.removeIf(puzzle -> puzzle.theme() != theme);
        return set;
    }

    /** The puzzle of a date, counted in days from 1970: of a middle grade, and none twice until all have had a day. */
    public Puzzle daily(int day) {
        List<Puzzle> pool = new ArrayList<>(puzzles);
        pool.removeIf(puzzle -> puzzle.grade() == 1 || puzzle.grade() == Puzzle.HARDEST);
        // A stride near the golden section lands far from the last few days, and so in another theme.
        int stride = pool.size() * 618 / 1000;
        while (greatestCommonDivisor(stride, pool.size()) > 1) {
            stride++;
        }
        return pool.get(Math.floorMod(day, pool.size()) * stride % pool.size());
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
