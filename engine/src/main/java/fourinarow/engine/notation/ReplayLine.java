package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import fourinarow.engine.notation.ReplayReading.Faulty;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.List;
import java.util.Optional;

/** A plain line with the moves of any game: unbroken and perhaps followed by scores, or each by itself. */
final class ReplayLine {
    private static final String BETWEEN = Text.BLANKS + ",;[]()";

    private final Rules rules;
    private final List<String> words;

    ReplayLine(Rules rules, String line) {
        this.rules = rules;
        words = Text.words(line.endsWith(".") ? line : Text.whole(line), BETWEEN);
    }

    /** Whether it can only be moves and their scores. {@code 1 44} is as likely a row's number and a game. */
    boolean isSurelyScored() {
        return mayBeScored()
                && (!isOneMove(words.get(0))
                        || words.stream().anyMatch(word -> word.startsWith("-") || word.equals("?")));
    }

    /** Empty if its words are neither. {@code 7 2} is two moves, unless scores are {@code expected}. */
    Optional<String> moves(boolean expected) {
        if (words.size() == 1 || isSurelyScored() || (expected && words.size() == 2 && mayBeScored())) {
            return Optional.of(words.get(0));
        }
        return Optional.of(String.join("", words)).filter(all -> words.stream().allMatch(ReplayLine::isOneMove));
    }

    ReplayReading read(boolean scoresExpected, boolean fromZero) {
        boolean numbers = words.stream().allMatch(word -> Text.isMadeOf(word, Text.DIGITS + "p=-+"));
        return moves(scoresExpected)
                .filter(moves -> moves.isEmpty() || Text.count(moves, Text.DIGITS) > 0)
                .map(moves -> play(moves, fromZero))
                .orElse(new Faulty(Refusal.of(numbers ? Cause.SEVERAL_NUMBERS : Cause.NO_GAME)));
    }

    private ReplayReading play(String moves, boolean fromZero) {
        Replay game = Replay.start(rules);
        int at = 0;
        while (at < moves.length()) {
            int number = game.length() + 1;
            boolean pop = moves.charAt(at) == 'p' && at + 1 < moves.length();
            String sign = Text.characterAt(moves, pop ? at + 1 : at);
            int column = sign.charAt(0) - (fromZero ? '0' : '1');
            boolean draw = !pop && sign.equals("=");
            if (!draw && (column < 0 || column >= rules.width())) {
                return new Faulty(new Refusal(Cause.NOT_A_COLUMN, number, sign));
            }
            Move move = draw ? Move.DRAW : pop ? Move.pop(column) : Move.drop(column);
            if (game.isOver()) {
                return new Faulty(new Refusal(Cause.GAME_OVER, number, ""));
            } else if (!game.board().canPlay(move)) {
                return move.isDrop()
                        ? new Faulty(new Refusal(Cause.COLUMN_FULL, number, move.toString()))
                        : new ReplayReading.Forbidden(number, move);
            }
            game = game.play(move);
            at += pop ? 2 : 1;
        }
        return new ReplayReading.Understood(game, false);
    }

    /** One score, or one for each move that the board may allow. */
    private boolean mayBeScored() {
        return (words.size() == 2 || words.size() == 1 + Move.all(rules).size())
                && words.stream().skip(1).allMatch(this::isScore);
    }

    private boolean isScore(String word) {
        String size = word.startsWith("-") || word.startsWith("+") ? word.substring(1) : word;
        return Text.isNumberUpTo(size, rules.popOut() ? rules.cells() : rules.cells() / 2)
                || word.equals("-1000")
                || word.equals("?");
    }

    private static boolean isOneMove(String word) {
        return word.length() == (word.startsWith("p") ? 2 : 1) && !word.equals("?");
    }
}
