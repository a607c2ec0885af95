package fourinarow.play.ladder;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Players;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the classic games against the computer add up to. A plain fold over the results, kept until they change. */
public final class Career {
    public static final int STARS_A_RUNG = 3;
    private static final int WINS_FOR_THE_LAST_STAR = 3;

    private final Results results;
    private final List<Result> games = new ArrayList<>();
    private final List<Rating> settled = new ArrayList<>();
    private final int[] wins = new int[Rung.values().length];
    private final int[] unaidedWins = new int[Rung.values().length];
    private List<Result> counted = List.of();
    private Rating rating = Rating.NEW;
    private String firstPerfectWin = "";
    private int lastChange;
    private int starsBeforeLast;

    public Career(Results results) {
        this.results = results;
    }

    /** The games against the computer, oldest first. */
    public List<Result> games() {
        catchUp();
        return games;
    }

    /** The best guess, settled or not. A game with Undo or a hint is not rated. */
    public Rating rating() {
        catchUp();
        return rating;
    }

    /** The ratings that are shown: after each rated game, from the one with which it first settled. */
    public List<Rating> settled() {
        catchUp();
        return settled;
    }

    /** The points that the last game made or cost; empty if it was not rated, or the rating has not settled. */
    public Optional<Integer> lastChange() {
        boolean shown = !settled().isEmpty() && !games.get(games.size() - 1).helped();
        return shown ? Optional.of(lastChange) : Optional.empty();
    }

    /** One for a win, one for a win without help, and one for three of those. */
    public int stars(Rung rung) {
        catchUp();
        int unaided = unaidedWins[rung.ordinal()];
        return unaided >= WINS_FOR_THE_LAST_STAR ? STARS_A_RUNG : unaided > 0 ? 2 : Math.min(1, wins[rung.ordinal()]);
    }

    /** Against all opponents. */
    public int stars() {
        int stars = 0;
        for (Rung rung : Rung.values()) {
            stars += stars(rung);
        }
        return stars;
    }

    public int starsBeforeLastGame() {
        catchUp();
        return starsBeforeLast;
    }

    /** Whether this game is the player's first win without help against play that was perfect throughout. */
    public boolean isFirstPerfectWin(String id) {
        catchUp();
        return firstPerfectWin.equals(id);
    }

    /** The rung above the highest one beaten. Before the first win it is Easy, where a first visit starts. */
    public Rung climb() {
        Rung climb = Rung.of(Level.EASY);
        for (Rung rung : Rung.values()) {
            climb = stars(rung) > 0 ? step(rung, 1) : climb;
        }
        return climb;
    }

    /** Stops at either end of the ladder. */
    public static Rung step(Rung from, int rungs) {
        return Rung.values()[Math.max(0, Math.min(Rung.values().length - 1, from.ordinal() + rungs))];
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a result is written.
    private void catchUp() {
        if (results.all() == counted) {
            return;
        }
        counted = results.all();
        games.clear();
        settled.clear();
        Arrays.fill(wins, 0);
        Arrays.fill(unaidedWins, 0);
        rating = Rating.NEW;
        firstPerfectWin = "";
        counted.stream()
                .filter(result -> result.players().computer().isPresent()
                        && result.rules().isClassic())
                .forEach(games::add);
        for (Result game : games) {
            starsBeforeLast = game == games.get(games.size() - 1) ? stars() : 0;
            add(game, (Players.Computer) game.players());
        }
    }

    private void add(Result result, Players.Computer computer) {
        Rung rung = computer.rung();
        boolean won = result.isWin();
        wins[rung.ordinal()] += won ? 1 : 0;
        if (result.helped()) {
            return;
        }
        unaidedWins[rung.ordinal()] += won ? 1 : 0;
        int before = rating.points();
        rating = rating.after(rung.rating(), won ? 1 : result.outcome() == Outcome.DRAW ? 0.5 : 0);
        lastChange = rating.points() - before;
        if (!rating.isProvisional() || !settled.isEmpty()) {
            settled.add(rating);
        }
        if (won && computer.perfect() && firstPerfectWin.isEmpty()) {
            firstPerfectWin = result.id();
        }
    }
}
