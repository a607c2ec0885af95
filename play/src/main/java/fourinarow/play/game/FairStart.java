package fourinarow.play.game;

import fourinarow.engine.rules.Replay;
import java.util.ArrayList;
import java.util.List;

/** Openings that favour nobody: each is drawn with perfect play, and leaves more than one move that keeps it so. */
public final class FairStart {
    private static final String OPENINGS = "34 33 35 36 24 334 332 325 312 316 311 225 211 113 112 4333 4355 4316 4244"
            + " 4233 3452 3451 3425 3475 3325 3321 3361 3315 3311 3317 3376 3555 3252 3256 3222 3211 3217 3663 3671"
            + " 3133 3121 3166 3115 3116 2576 2221 2261 2267 2211 2671 2167 2113 2111 2773 1312 1316 1372 1371 ";

    private FairStart() {}

    /** Any number picks an opening of two to four discs. */
    public static Start pick(int random) {
        List<Replay> all = all();
        return new Start(all.get(Math.floorMod(random, all.size())));
    }

    public static List<Replay> all() {
        List<Replay> all = new ArrayList<>();
        for (int from = 0; from < OPENINGS.length(); from = OPENINGS.indexOf(' ', from) + 1) {
            Replay opening = Replay.of(OPENINGS.substring(from, OPENINGS.indexOf(' ', from)));
            all.add(opening);
            all.add(opening.mirror());
        }
        return all;
    }
}
