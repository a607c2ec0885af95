package fourinarow.engine.opponent;

import fourinarow.engine.rules.Rules;

/** What can be promised of Crazy in a game. */
public enum Perfection {
    /** Perfect from the first disc. */
    FROM_THE_START,
    /** It always wins as Red. As Yellow it is exact as soon as it can be. */
    WINS_AS_RED,
    /** It looks ahead until the end is in reach, and is exact from then on. */
    AS_SOON_AS_IT_CAN;

    private static final int MOST_CELLS = 30;
    private static final Rules POP_OUT = new Rules(7, 6, 4, true);

    public static Perfection of(Rules rules) {
        if (rules.isClassic() || (rules.cells() <= MOST_CELLS && rules.line() == 4 && !rules.popOut())) {
            return FROM_THE_START;
        }
        return rules.equals(POP_OUT) ? WINS_AS_RED : AS_SOON_AS_IT_CAN;
    }
}
