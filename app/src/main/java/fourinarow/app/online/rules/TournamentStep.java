package fourinarow.app.online.rules;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentState.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What a tournament does by itself: it counts the games that have ended, and pairs whoever is free. A game is counted
 * in the same write that frees its players, and so exactly once.
 */
public final class TournamentStep {
    private final SavedTournament saved;
    private final RoomRules rules;
    private final List<SavedRoom> opened = new ArrayList<>();
    private Tournament tournament;

    /** {@code rooms} are those of its running games, and the rules' random numbers name the new ones. */
    public TournamentStep(SavedTournament saved, Map<String, SavedRoom> rooms, RoomRules rules, Limits limits) {
        this.saved = saved;
        this.rules = rules;
        tournament = saved.tournament();
        if (!tournament.underWay()) {
            return;
        }
        tournament.rooms().stream().map(rooms::get).filter(Objects::nonNull).forEach(this::count);
        boolean spent = rules.now() >= tournament.ends() || tournament.games() >= limits.of(Limit.TOURNAMENT_GAMES);
        if (tournament.stage() == Stage.RUNNING && !spent) {
            Matchmaker.pair(tournament.entrants()).forEach(this::seat);
        } else {
            tournament = tournament.at(tournament.rooms().isEmpty() ? Stage.OVER : Stage.FINISHING, tournament.ends());
        }
    }

    public SavedTournament result() {
        return saved.with(tournament);
    }

    public List<SavedRoom> opened() {
        return opened;
    }

    private void count(SavedRoom game) {
        if (!game.room().inPlay()) {
            Entrant red = tournament.entrant(game.hostKey()).orElseThrow();
            Entrant yellow = game.guestKey().flatMap(tournament::entrant).orElseThrow();
            tournament = tournament
                    .with(freed(red, Side.RED, yellow, game.room().current()))
                    .with(freed(yellow, Side.YELLOW, red, game.room().current()));
        }
    }

    /** Whoever never began the game has left, and sits out until they say otherwise. */
    private Entrant freed(Entrant player, Side side, Entrant opponent, Round round) {
        Entrant freed = player.freed(
                round.outcome()
                        .map(outcome -> player.form().after(outcome, side, opponent.number()))
                        .orElse(player.form()),
                rules.now());
        boolean absent = round.ending().equals(Optional.of(new Ending(Ending.Cause.CALLED_OFF, side)));
        return absent && player.status() == Entrant.Status.IN ? freed.with(Entrant.Status.OUT) : freed;
    }

    private void seat(Matchmaker.Couple couple) {
        String id = Token.ROOM.make(rules.random());
        Terms terms = new Terms(tournament.pace(), false, Start.EMPTY, Optional.of(saved.id()));
        opened.add(new SavedRoom(
                id,
                new Lifetime(0, saved.life().expires(), Optional.empty()),
                rules.pair(couple.red().name(), couple.yellow().name(), terms),
                couple.red().key(),
                Optional.of(couple.yellow().key())));
        tournament = tournament
                .with(couple.red().seatedIn(id))
                .with(couple.yellow().seatedIn(id))
                .withAnotherGame();
    }
}
