package fourinarow.app.online.rules;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.protocol.JoinCode;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentState.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a tournament does by itself: it counts the games that have ended, pairs whoever is free, and passes the
 * organiser's decisions on to running games. A game is counted in the same write that frees its players, and so exactly
 * once.
 *
 * @param present the keys of those who are in the rooms whose games have ended
 */
public record TournamentStep(RoomRules rules, Limits limits, Set<String> present) {
    /** The tournament afterwards, and the rooms that it has opened or changed. */
    public record Taken(SavedTournament next, List<SavedRoom> rooms) {}

    /** {@code rooms} are those of its running games, and the rules' random numbers name the new ones. */
    public Taken take(SavedTournament saved, Map<String, SavedRoom> rooms) {
        boolean needsCode = saved.code().isEmpty() && saved.tournament().open();
        Taken taken = advance(needsCode ? saved.with(JoinCode.make(rules.random())) : saved, rooms);
        List<SavedRoom> changed = new ArrayList<>(taken.rooms);
        for (String id : saved.tournament().rooms()) {
            SavedRoom game = rooms.get(id);
            if (game != null && game.room().inPlay()) {
                Optional.of(inStep(game, taken.next.tournament()))
                        .filter(next -> !next.equals(game))
                        .ifPresent(changed::add);
            }
        }
        return new Taken(taken.next, changed);
    }

    /** A running game under its players' present names, and called off if the tournament is over. */
    private SavedRoom inStep(SavedRoom game, Tournament tournament) {
        Room named = rules.rename(
                game.room(),
                tournament.seated(game, Side.RED).name(),
                tournament.seated(game, Side.YELLOW).name());
        return game.with(tournament.stage() == Stage.OVER ? rules.stop(named) : named);
    }

    private Taken advance(SavedTournament saved, Map<String, SavedRoom> rooms) {
        Tournament tournament = saved.tournament();
        if (!tournament.underWay()) {
            return new Taken(saved, List.of());
        }
        for (String id : tournament.rooms()) {
            SavedRoom game = rooms.get(id);
            if (game == null) {
                tournament = abandon(tournament, id);
            } else if (!game.room().inPlay()) {
                tournament = count(tournament, game);
            }
        }
        boolean spent = rules.now() >= tournament.ends() || tournament.games() >= limits.of(Limit.TOURNAMENT_GAMES);
        if (tournament.stage() == Stage.RUNNING && !spent) {
            return pair(saved.with(tournament));
        }
        Stage closing = tournament.rooms().isEmpty() ? Stage.OVER : Stage.FINISHING;
        return new Taken(saved.with(tournament.at(closing, tournament.ends())), List.of());
    }

    private Tournament count(Tournament tournament, SavedRoom game) {
        Entrant red = tournament.seated(game, Side.RED);
        Entrant yellow = tournament.seated(game, Side.YELLOW);
        return tournament
                .with(freed(red, Side.RED, yellow, game.room().current()))
                .with(freed(yellow, Side.YELLOW, red, game.room().current()));
    }

    /** A game whose room cannot be read has no result, and must not hold its players for good. */
    private Tournament abandon(Tournament tournament, String room) {
        Tournament next = tournament;
        for (Entrant player : tournament.entrants()) {
            if (player.room().equals(room)) {
                next = next.with(player.freed(player.form(), rules.now()));
            }
        }
        return next;
    }

    /** Whoever never began the game, or lost it on time while away, has left, and sits out until they say otherwise. */
    private Entrant freed(Entrant player, Side side, Entrant opponent, Round round) {
        Entrant freed = player.freed(
                round.outcome()
                        .map(outcome -> player.form().after(outcome, side, opponent.number()))
                        .orElse(player.form()),
                rules.now());
        boolean absent = round.ending().equals(Optional.of(new Ending(Ending.Cause.CALLED_OFF, side)))
                || (round.ending().equals(Optional.of(new Ending(Ending.Cause.TIME, side)))
                        && !present.contains(player.key()));
        return absent && player.status() == Entrant.Status.IN ? freed.with(Entrant.Status.OUT) : freed;
    }

    private Taken pair(SavedTournament saved) {
        Tournament tournament = saved.tournament();
        List<SavedRoom> opened = new ArrayList<>();
        for (Matchmaker.Couple couple : Matchmaker.pair(tournament.entrants(), rules.now())) {
            String id = Token.ROOM.make(rules.random());
            opened.add(new SavedRoom(
                    id,
                    new Lifetime(0, saved.life().expires(), Optional.empty()),
                    rules.pair(couple.red().name(), couple.yellow().name(), saved.terms()),
                    couple.red().key(),
                    Optional.of(couple.yellow().key())));
            tournament = tournament
                    .with(couple.red().seatedIn(id))
                    .with(couple.yellow().seatedIn(id))
                    .withAnotherGame();
        }
        return new Taken(saved.with(tournament), opened);
    }
}
