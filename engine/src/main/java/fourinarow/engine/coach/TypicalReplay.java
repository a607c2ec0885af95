package fourinarow.engine.coach;

import fourinarow.engine.coach.Replays.Run;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.StandIn;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Carries a game forward the way that most replays went, until the shape of their winning line shows. */
record TypicalReplay(Stretch stretch, StandIn medium) {
    private static final int MOST_DISCS = 8;

    /** The replays start from the game, and end with the line. Empty if none shows it soon, and without a slip. */
    static Optional<Replay> of(Replay game, Stretch stretch, List<Run> runs) {
        return new TypicalReplay(stretch, new StandIn(game.rules(), Rung.PANDA)).follow(game, runs, 0);
    }

    private Optional<Replay> follow(Replay game, List<Run> runs, int discs) {
        if (stretch.showsIn(game.board())) {
            return Optional.of(game).filter(shown -> !shown.isOver());
        } else if (discs == MOST_DISCS) {
            return Optional.empty();
        }
        List<Move> commonestFirst = Moves.centreFirst(game.rules());
        commonestFirst.sort(
                Comparator.comparingInt(move -> -going(runs, discs, move).size()));
        for (Move move : commonestFirst) {
            List<Run> rest = going(runs, discs, move);
            if (!rest.isEmpty() && medium.wouldChoose(game.board(), move)) {
                Optional<Replay> shown = follow(game.play(move), rest, discs + 1);
                if (shown.isPresent()) {
                    return shown;
                }
            }
        }
        return Optional.empty();
    }

    private static List<Run> going(List<Run> runs, int disc, Move move) {
        List<Run> going = new ArrayList<>(runs);
        going.removeIf(run -> !run.moves().get(disc).equals(move));
        return going;
    }
}
