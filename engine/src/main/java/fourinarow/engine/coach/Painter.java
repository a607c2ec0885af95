package fourinarow.engine.coach;

import fourinarow.engine.advice.Picture;
import fourinarow.engine.coach.Replays.Run;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the {@link Picture} of a fall in chances: the line that best tells the replays after two columns apart. Pop Out
 * has none, since its discs do not stay where they are.
 */
final class Painter {
    /** A line that makes less of a difference, in percent of the replays, is not what the move was about. */
    private static final int LEAST_DIFFERENCE = 8;

    /** In standard deviations: among so many lines, some always differ by two. */
    private static final int BEYOND_LUCK = 3;

    /** A line, the replays that it decided, and how well it would explain the fall. */
    private record Candidate(Stretch stretch, List<Run> decided, int merit) {}

    private record Ending(Run run, List<WinningLine> lines) {}

    private final Replay played;
    private final Replay better;
    private final Replays replays;
    private final List<Ending> afterPlayed;
    private final List<Ending> afterBetter;

    /** There must be as many replays of each. */
    Painter(Replay played, Replays afterPlayed, Replay better, Replays afterBetter) {
        this.played = played;
        this.better = better;
        replays = afterPlayed;
        this.afterPlayed = endings(afterPlayed);
        this.afterBetter = endings(afterBetter);
    }

    Optional<Picture> picture() {
        List<Candidate> candidates = new ArrayList<>();
        for (Side owner : Side.values()) {
            Stretch.all(played.rules(), owner)
                    .forEach(stretch -> candidate(stretch).ifPresent(candidates::add));
        }
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.merit));
        for (Candidate candidate : candidates) {
            Stretch stretch = candidate.stretch;
            Optional<Replay> shown = TypicalReplay.of(start(stretch.owner()), stretch, candidate.decided);
            if (shown.isPresent()) {
                return Optional.of(new Picture(
                        stretch.owner(),
                        stretch.line(),
                        replays.percent(wonAlong(afterPlayed, stretch)),
                        replays.percent(wonAlong(afterBetter, stretch)),
                        shown.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<Candidate> candidate(Stretch stretch) {
        Side owner = stretch.owner();
        List<Ending> helped = isOpponent(owner) ? afterPlayed : afterBetter;
        List<Ending> hindered = isOpponent(owner) ? afterBetter : afterPlayed;
        int often = wonAlong(helped, stretch);
        int seldom = wonAlong(hindered, stretch);
        int difference = often - seldom;
        if (replays.percent(difference) < LEAST_DIFFERENCE
                || difference * difference < BEYOND_LUCK * BEYOND_LUCK * (often + seldom)) {
            return Optional.empty();
        }
        List<Run> decided = won(helped, owner, stretch::isPartOf);
        int ownPart = decided.size() - won(hindered, owner, stretch::isPartOf).size();
        // Of the lines of a row, only one that makes a fair part of the difference may stand for it.
        return 3 * ownPart < difference
                ? Optional.empty()
                : Optional.of(new Candidate(stretch, decided, (difference + ownPart) * clarity(stretch)));
    }

    /** A line counts for more if it shows already, and if the choice of column plainly bears on it. */
    private int clarity(Stretch stretch) {
        List<Hole> holes = stretch.line().holes();
        Optional<Hole> opened =
                played.board().landing(played.latest().orElseThrow().column());
        boolean touched = holes.contains(better.latest().orElseThrow())
                || opened.filter(holes::contains).isPresent();
        return 2 + (stretch.showsIn(start(stretch.owner()).board()) ? 1 : 0) + (touched ? 1 : 0);
    }

    private Replay start(Side owner) {
        return isOpponent(owner) ? played : better;
    }

    private boolean isOpponent(Side side) {
        return side == played.board().toMove();
    }

    private static List<Ending> endings(Replays replays) {
        List<Ending> endings = new ArrayList<>();
        replays.all()
                .forEach(run -> endings.add(new Ending(run, replays.end(run).winningLines())));
        return endings;
    }

    private static int wonAlong(List<Ending> endings, Stretch stretch) {
        return won(endings, stretch.owner(), stretch::sharesTrack).size();
    }

    /** Those that the side won with such a line. */
    private static List<Run> won(List<Ending> endings, Side side, Predicate<WinningLine> such) {
        List<Run> won = new ArrayList<>();
        for (Ending ending : endings) {
            if (ending.run.outcome() == Outcome.winFor(side)
                    && ending.lines.stream().anyMatch(such)) {
                won.add(ending.run);
            }
        }
        return won;
    }
}
