package fourinarow.play.ladder;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Players;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the games against the computer add up to. A plain fold over the results, kept until they change. */
public final class Career {
    private static final int STARS = 3;

    private static final int LOSSES_TO_STEP_DOWN = 3;
    private static final int WINS_FOR_THE_LAST_STAR = 3;

    private final Results results;
    private final List<Rating> ratings = new ArrayList<>();
    private final int[] wins = new int[Rung.values().length];
    private final int[] unaidedWins = new int[Rung.values().length];
    private List<Result> counted = List.of();
    private String firstPerfectWin = "";
    private String lastRated = "";
    private Rung last = Rung.CHICK;
    private boolean wonLast;
    private int lossesInARow;

    public Career(Results results) {
        this.results = results;
    }

    public Rating rating() {
        List<Rating> all = ratings();
        return all.isEmpty() ? Rating.NEW : all.get(all.size() - 1);
    }

    /** After each rated game, oldest first. A game with Undo or a hint is not rated. */
    public List<Rating> ratings() {
        catchUp();
        return ratings;
    }

    /** The points that a game made or cost, if it was the last to be rated. */
    public Optional<Integer> changeBy(String id) {
        int games = ratings().size();
        return Optional.of(id)
                .filter(lastRated::equals)
                .map(same -> rating().points() - (games > 1 ? ratings.get(games - 2) : Rating.NEW).points());
    }

    /** One for a win, one for a win without help, and one for three of those. */
    public int stars(Rung rung) {
        catchUp();
        int unaided = unaidedWins[rung.ordinal()];
        return unaided >= WINS_FOR_THE_LAST_STAR ? STARS : unaided > 0 ? 2 : Math.min(1, wins[rung.ordinal()]);
    }

    /** Whether this game is the player's first win without help against play that was perfect throughout. */
    public boolean isFirstPerfectWin(String id) {
        catchUp();
        return firstPerfectWin.equals(id);
    }

    /** The one above after a win, the one below after three losses in a row, and otherwise the same. */
    public Rung next() {
        catchUp();
        int step = wonLast ? 1 : lossesInARow >= LOSSES_TO_STEP_DOWN ? -1 : 0;
        return Rung.values()[Math.max(0, Math.min(Rung.values().length - 1, last.ordinal() + step))];
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a result is written.
    private void catchUp() {
        if (results.all() == counted) {
            return;
        }
        counted = results.all();
        ratings.clear();
        Arrays.fill(wins, 0);
        Arrays.fill(unaidedWins, 0);
        firstPerfectWin = "";
        lastRated = "";
        last = Rung.CHICK;
        wonLast = false;
        lossesInARow = 0;
        for (Result result : counted) {
            if (result.players() instanceof Players.Computer computer) {
                add(result, computer);
            }
        }
    }

    private void add(Result result, Players.Computer computer) {
        Rung rung = computer.rung();
        boolean drawn = result.outcome() == Outcome.DRAW;
        wonLast = result.isWin();
        lossesInARow = wonLast || drawn ? 0 : rung == last ? lossesInARow + 1 : 1;
        last = rung;
        wins[rung.ordinal()] += wonLast ? 1 : 0;
        if (!result.helped()) {
            unaidedWins[rung.ordinal()] += wonLast ? 1 : 0;
            Rating before = ratings.isEmpty() ? Rating.NEW : ratings.get(ratings.size() - 1);
            ratings.add(before.after(rung.rating(), wonLast ? 1 : drawn ? 0.5 : 0));
            lastRated = result.id();
            if (wonLast && computer.perfect() && firstPerfectWin.isEmpty()) {
                firstPerfectWin = result.id();
            }
        }
    }
}
