package fourinarow.app.online.rules;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Standing;

/**
 * One who has joined a tournament.
 *
 * @param number from 1, in the order of joining
 * @param room their running game; empty if they have none
 * @param freeSince when they last came free, in the server's time
 */
public record Entrant(int number, String key, String name, Status status, Form form, String room, long freeSince) {
    public enum Status {
        IN,
        OUT,
        REMOVED
    }

    /**
     * Their games so far.
     *
     * @param redLead how many more of them they had Red than Yellow
     * @param lastOpponent a number; 0 before the first game
     */
    public record Form(int wins, int draws, int losses, int redLead, int lastOpponent) {
        static final Form NEW = new Form(0, 0, 0, 0, 0);

        int points() {
            return Standing.points(wins, draws);
        }

        Form after(Outcome outcome, Side side, int opponent) {
            return new Form(
                    wins + (outcome == Outcome.winFor(side) ? 1 : 0),
                    draws + (outcome == Outcome.DRAW ? 1 : 0),
                    losses + (outcome == Outcome.winFor(side.other()) ? 1 : 0),
                    redLead + (side == Side.RED ? 1 : -1),
                    opponent);
        }
    }

    boolean playing() {
        return !room.isEmpty();
    }

    Entrant named(String other) {
        return new Entrant(number, key, other, status, form, room, freeSince);
    }

    Entrant with(Status other) {
        return new Entrant(number, key, name, other, form, room, freeSince);
    }

    Entrant seatedIn(String game) {
        return new Entrant(number, key, name, status, form, game, freeSince);
    }

    Entrant freed(Form next, long now) {
        return new Entrant(number, key, name, status, next, "", now);
    }

    Standing standing(int rank, boolean underWay) {
        return new Standing(
                number, rank, name, form.wins, form.draws, form.losses, underWay && playing(), status != Status.IN);
    }
}
