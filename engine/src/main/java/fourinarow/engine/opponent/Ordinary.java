package fourinarow.engine.opponent;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;

/** A player who stands in for a person when a position is replayed: it sees a few discs ahead, and now and then slips. */
public enum Ordinary {
    MEDIUM(Rung.PANDA),
    /** It looks one disc further, so a trick that only Medium falls for fails on it. */
    FOX(Rung.FOX);

    @SuppressWarnings("ImmutableEnumChecker") // Records of numbers.
    private final Strength strength;

    Ordinary(Rung rung) {
        // Without Medium's slips, the replays of a position would be a few games over and over.
        strength = rung.strength().lapsing(0, Rung.PANDA.strength().lapses().slips());
    }

    /** The move in an unfinished game. */
    public Column move(Position position, Dice dice) {
        return Opponent.choose(position, strength, dice, sight -> think(position, sight, dice))
                .column();
    }

    /** Whether it might play this column in an unfinished game, other than by a slip. */
    public boolean wouldChoose(Position position, Column column) {
        if (!Tactics.wins(position).isEmpty()) {
            return Tactics.wins(position).contains(column);
        }
        return Tactics.blocks(position).contains(column)
                || Lookahead.best(position, strength.depth(), Sight.FULL).contains(column);
    }

    private Choice think(Position position, Sight sight, Dice dice) {
        return new Choice(dice.pick(Lookahead.best(position, strength.depth(), sight)));
    }
}
