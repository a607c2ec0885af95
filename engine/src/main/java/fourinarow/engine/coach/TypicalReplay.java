package fourinarow.engine.coach;

import fourinarow.engine.coach.Replays.Replay;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Ordinary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Carries a game forward the way that most replays went, until the shape of their winning line shows. */
record TypicalReplay(Side owner, long four) {
    private static final int MOST_DISCS = 8;

    /** The replays start from the game, and end with the line. Empty if none shows it soon, and without a slip. */
    Optional<Game> from(Game game, List<Replay> replays) {
        return follow(game, replays, 0);
    }

    boolean showsIn(Position position) {
        return Long.bitCount(position.discs(owner) & four) >= 2;
    }

    private Optional<Game> follow(Game game, List<Replay> replays, int discs) {
        if (showsIn(game.position())) {
            return Optional.of(game).filter(shown -> !shown.position().isOver());
        } else if (discs == MOST_DISCS) {
            return Optional.empty();
        }
        List<Column> commonestFirst = new ArrayList<>(Column.CENTRE_FIRST);
        commonestFirst.sort(
                Comparator.comparingInt(column -> -going(replays, discs, column).size()));
        for (Column column : commonestFirst) {
            List<Replay> rest = going(replays, discs, column);
            if (!rest.isEmpty() && Ordinary.MEDIUM.wouldChoose(game.position(), column)) {
                Optional<Game> shown = follow(game.play(column), rest, discs + 1);
                if (shown.isPresent()) {
                    return shown;
                }
            }
        }
        return Optional.empty();
    }

    private static List<Replay> going(List<Replay> replays, int disc, Column column) {
        List<Replay> going = new ArrayList<>(replays);
        going.removeIf(replay -> replay.moves().get(disc) != column);
        return going;
    }
}
