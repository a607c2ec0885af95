package fourinarow.app.online.rules;

import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.LiveGame;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A tournament at one moment, ranked once for all who follow it. */
public final class TournamentView {
    private static final int LIVE_GAMES = 6;

    private final SavedTournament saved;
    private final Tournament tournament;
    private final List<Standing> standings;
    private final List<LiveGame> games;
    private final long now;

    public TournamentView(SavedTournament saved, Map<String, SavedRoom> rooms, long now) {
        this.saved = saved;
        this.now = now;
        tournament = saved.tournament();
        standings = tournament.standings();
        games = tournament.rooms().stream()
                .filter(id -> tournament.underWay())
                .map(rooms::get)
                .filter(Objects::nonNull)
                .limit(LIVE_GAMES)
                .map(game -> new LiveGame(
                        game.id(),
                        tournament.seated(game, Side.RED).name(),
                        tournament.seated(game, Side.YELLOW).name(),
                        game.room().game()))
                .toList();
    }

    /** Whether nothing but the time has moved since an earlier view. */
    public boolean showsTheSameAs(TournamentView earlier) {
        return tournament.equals(earlier.tournament) && games.equals(earlier.games);
    }

    public TournamentState forHolderOf(String key, boolean everyone, Optional<String> address) {
        boolean organiser = key.equals(saved.organiserKey());
        Optional<Entrant> you = tournament.entrant(key);
        return new TournamentState(
                tournament.stage(),
                tournament.terms(),
                millisLeft(),
                tournament.open(),
                saved.code().filter(code -> tournament.open()),
                standings.size(),
                organiser || everyone
                        ? standings
                        : standings.subList(0, Math.min(standings.size(), TournamentState.LEADERS)),
                games,
                organiser,
                you.map(this::row),
                you.filter(entrant -> entrant.playing() && tournament.underWay())
                        .map(Entrant::room),
                address);
    }

    private int millisLeft() {
        long length = tournament.terms().millis();
        return (int)
                switch (tournament.stage()) {
                    case WAITING -> length;
                    case RUNNING -> Math.min(length, Math.max(0, tournament.ends() - now));
                    case FINISHING, OVER -> 0;
                };
    }

    private Standing row(Entrant entrant) {
        return standings.stream()
                .filter(row -> row.player() == entrant.number())
                .findFirst()
                .orElse(entrant.standing(0, tournament.underWay()));
    }
}
