package fourinarow.app.online.rules;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A tournament's state.
 *
 * @param ends when pairing stops, in the server's time; 0 until it starts
 * @param games how many it has paired
 */
public record Tournament(
        TournamentTerms terms, Stage stage, long ends, boolean open, int games, List<Entrant> entrants) {
    private static final Comparator<Entrant> BEST_FIRST = Comparator.<Entrant>comparingInt(
                    entrant -> -entrant.form().points())
            .thenComparingInt(entrant -> -entrant.form().wins())
            .thenComparingInt(entrant -> entrant.form().losses());

    public boolean underWay() {
        return stage == Stage.RUNNING || stage == Stage.FINISHING;
    }

    /** When a step next has work to do, if no request and no game gives it any. */
    public Optional<Long> due() {
        return stage == Stage.RUNNING
                ? Optional.of(Math.min(ends, Matchmaker.due(entrants).orElse(ends)))
                : Optional.empty();
    }

    public Optional<Entrant> entrant(String key) {
        return entrants.stream().filter(entrant -> entrant.key().equals(key)).findFirst();
    }

    /** Who has a colour in one of its games. */
    public Entrant seated(SavedRoom game, Side side) {
        return entrant(side == Side.RED ? game.hostKey() : game.guestKey().orElseThrow())
                .orElseThrow();
    }

    /** One of its games that has a result, under the names that the players have now. */
    public TournamentGames.Played played(SavedRoom game) {
        Round round = game.room().current();
        return new TournamentGames.Played(
                seated(game, Side.RED).name(),
                seated(game, Side.YELLOW).name(),
                round.game(),
                round.start(),
                round.outcome().orElseThrow(),
                round.ending().map(ending -> Slugs.of(ending.cause())).orElse("board"));
    }

    /** The rooms of the games that have not been counted, those of the best placed first. */
    public List<String> rooms() {
        return entrants.stream()
                .filter(Entrant::playing)
                .sorted(BEST_FIRST)
                .map(Entrant::room)
                .distinct()
                .toList();
    }

    /** By points, then by more wins, then by fewer losses. */
    public List<Standing> standings() {
        List<Entrant> ranked = entrants.stream()
                .filter(entrant -> entrant.status() != Entrant.Status.REMOVED)
                .sorted(BEST_FIRST)
                .toList();
        List<Standing> rows = new ArrayList<>();
        for (int i = 0; i < ranked.size(); i++) {
            boolean tied = i > 0 && BEST_FIRST.compare(ranked.get(i - 1), ranked.get(i)) == 0;
            rows.add(ranked.get(i).standing(tied ? rows.get(i - 1).rank() : i + 1, underWay()));
        }
        return rows;
    }

    Tournament at(Stage next, long end) {
        return new Tournament(terms, next, end, open && next.compareTo(Stage.RUNNING) <= 0, games, entrants);
    }

    Tournament admitting(boolean newcomers) {
        return new Tournament(terms, stage, ends, newcomers, games, entrants);
    }

    Tournament withAnotherGame() {
        return new Tournament(terms, stage, ends, open, games + 1, entrants);
    }

    /** With a new entrant, or in place of the one with that number. */
    Tournament with(Entrant entrant) {
        List<Entrant> all = new ArrayList<>(entrants);
        if (entrant.number() > all.size()) {
            all.add(entrant);
        } else {
            all.set(entrant.number() - 1, entrant);
        }
        return new Tournament(terms, stage, ends, open, games, all);
    }
}
