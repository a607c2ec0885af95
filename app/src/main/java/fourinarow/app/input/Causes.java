package fourinarow.app.input;

import fourinarow.app.terminal.RulesOption;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.notation.ReplayReading;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.NotationWords;
import fourinarow.play.messages.English;

/** Why a text was not read as a position of the game that was asked for. */
final class Causes {
    private Causes() {}

    static String of(ReplayReading reading, Rules rules) {
        if (reading instanceof ReplayReading.OtherGame other) {
            return RulesOption.flaw(other.name())
                    .map(flaw -> flaw + ".")
                    .orElse("That is a game of " + other.name() + ", not of " + rules + ". Give --rules " + other.name()
                            + " for it.");
        } else if (reading instanceof ReplayReading.Forbidden forbidden) {
            return "Move " + forbidden.number() + " " + whyNot(forbidden, rules);
        }
        return of(((ReplayReading.Faulty) reading).refusal(), rules);
    }

    private static String whyNot(ReplayReading.Forbidden forbidden, Rules rules) {
        if (!rules.popOut()) {
            return "is \"" + forbidden.move() + "\", which only Pop Out allows. That is --rules " + rules + "-pop.";
        }
        return forbidden.move().isPop()
                ? "pops column " + forbidden.move().number() + ", where that side has no disc at the bottom."
                : "takes the draw, but the board is not full.";
    }

    private static String of(Refusal refusal, Rules rules) {
        String usual = English.of(NotationWords.of(refusal));
        if (rules.isClassic()) {
            return usual;
        }
        return switch (refusal.cause()) {
            case BOARD_SHAPE ->
                "That looks like a board, but it is not " + rules.height() + " rows of " + rules.width()
                        + " cells. Give every cell a sign, such as X, O or a dot.";
            case NOT_A_COLUMN -> usual + " The columns of " + rules + " are the digits 1 to " + rules.width() + ".";
            case DISC_COUNTS, UNREACHABLE ->
                rules.popOut()
                        ? "A board is read only if drops alone lead to it, X first unless --first o is given. Give the moves instead."
                        : refusal.cause() == Refusal.Cause.UNREACHABLE
                                ? "No game was found that leads to that board."
                                : usual;
            default -> usual;
        };
    }
}
