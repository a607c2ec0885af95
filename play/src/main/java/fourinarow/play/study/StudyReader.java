package fourinarow.play.study;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads what {@link StudyText} prints, and the same as people write it. Nothing in the text is passed over but a result. */
public final class StudyReader {
    private static final List<String> RESULTS = List.of("*", "1-0", "0-1", "1/2-1/2", "½-½");
    /** What PGN's {@code $1} to {@code $6} stand for. */
    private static final List<String> NUMBERED_SIGNS = List.of("!", "?", "!!", "??", "!?", "?!");

    private static final int LONGEST_QUOTE = 20;
    /** Each move of a line goes one deeper, and so does each bracket that it stands in. */
    private static final int DEEPEST = 2 * Study.LONGEST_LINE;

    private final StudyScanner text;
    private int moves;
    /** What the text's numbers are ahead by. On a board that was set up, they may start anywhere. */
    private Optional<Integer> ahead = Optional.empty();

    /** A study, and the line of a file at which it begins. */
    public record Placed(int line, Study study) {}

    private StudyReader(String text) throws Misreading {
        if (text.length() > Study.MOST_CHARACTERS) {
            throw new Misreading(StudyWords.tooLarge());
        }
        this.text = new StudyScanner(text);
    }

    /** Whether a text that begins so is meant as one: it has a heading, or a move by its cell with a note or a side line. */
    public static boolean isStudy(String start) {
        StudyScanner text = new StudyScanner(start);
        if (text.takes('[')) {
            char first = text.peek();
            return first >= 'A' && first <= 'Z' && !text.word().isEmpty() && text.peek() == '"';
        }
        StudyScanner moves = text.peek() == '{' ? new StudyScanner(start.substring(start.indexOf('}') + 1)) : text;
        String first = moves.word();
        boolean numbered = number(first) >= 0;
        String move = numbered ? moves.word() : first;
        // Without a number, brackets may only group a game's moves.
        return cell(move.substring(0, Math.min(2, move.length()))).isPresent()
                && (start.contains("{") || (numbered && (start.contains("(") || hasSigns(start))));
    }

    /** A list of games may have signs too, so they count only in a text that reads as one study. */
    private static boolean hasSigns(String text) {
        try {
            return (text.contains("!") || text.contains("?")) && read(text).hasWork();
        } catch (Misreading somethingElse) {
            return false;
        }
    }

    /** A text with one study. */
    public static Study read(String text) throws Misreading {
        List<Placed> all = readAll(text, Rules.CLASSIC);
        if (all.size() > 1) {
            throw new Misreading(say("reading.several").with("studies", all.size()));
        }
        return all.get(0).study();
    }

    /** At least one. Each after the first begins with a heading. */
    public static List<Placed> readAll(String text, Rules unlessNamed) throws Misreading {
        StudyReader reader = new StudyReader(text);
        List<Placed> all = new ArrayList<>();
        do {
            reader.text.peek();
            all.add(new Placed(reader.text.line(), reader.study(unlessNamed)));
        } while (reader.text.peek() == '[');
        if (reader.text.peek() != StudyScanner.END) {
            throw reader.text.fault(say("reading.stray").with("sign", "" + reader.text.peek()));
        }
        return all;
    }

    private Study study(Rules unlessNamed) throws Misreading {
        Study empty = StudyHeadings.read(text, unlessNamed);
        Replay start = empty.root().game();
        moves = 0;
        ahead = Optional.of(0).filter(none -> empty.start().isEmpty());
        Branch root = new Branch(start, remarks(start, Remark.NONE).withSign(Sign.NONE), line(start, 0));
        if (root.depth() > Study.LONGEST_LINE) {
            throw new Misreading(StudyWords.tooLarge());
        }
        return empty.changed(start, bare -> root);
    }

    /** The moves that can follow a game: the first that is written with all that follows it, and those in its brackets. */
    private List<Branch> line(Replay before, int depth) throws Misreading {
        Remark leading = remarks(before, Remark.NONE);
        while (number(text.peekWord()) >= 0) {
            checkNumber(text.word(), before);
            leading = remarks(before, leading);
        }
        String word = text.word();
        if (word.isEmpty() || RESULTS.contains(word)) {
            if (!leading.equals(Remark.NONE)) {
                throw text.fault(say("reading.stray").with("sign", "{"));
            }
            return List.of();
        } else if (++moves > Study.MOST_MOVES || depth >= DEEPEST) {
            throw new Misreading(StudyWords.tooLarge());
        }
        int end = word.length();
        while (end > 0 && "!?+#".indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        Replay game = played(before, word.substring(0, end));
        Remark remark =
                remarks(game, end == word.length() ? leading : leading.withSign(sign(word.substring(end), word)));
        List<Branch> others = new ArrayList<>();
        while (text.takes('(')) {
            others.addAll(line(before, depth + 1));
            if (!text.takes(')')) {
                throw text.fault(say("reading.not-closed").with("sign", ")"));
            }
            remark = remarks(game, remark);
        }
        Branch all = new Branch(before, Remark.NONE, List.of(new Branch(game, remark, line(game, depth + 1))));
        for (Branch other : others) {
            all = all.grafted(other);
        }
        return all.next();
    }

    private Remark remarks(Replay game, Remark before) throws Misreading {
        Remark remark = before;
        while ("{!?$".indexOf(text.peek()) >= 0) {
            if (text.takes('{')) {
                List<Hole> marks = text.takes(StudyText.MARKS) ? marks(game.rules()) : List.of();
                remark = remark.and(new Remark(Sign.NONE, text.upTo('}'), marks));
            } else {
                String word = text.word();
                int numbered = word.length() == 2 && word.startsWith("$") ? "123456".indexOf(word.charAt(1)) : -1;
                remark = remark.withSign(sign(numbered < 0 ? word : NUMBERED_SIGNS.get(numbered), word));
            }
        }
        return remark;
    }

    /** Each has a letter for its colour in front, which is not kept. */
    private List<Hole> marks(Rules rules) throws Misreading {
        List<Hole> marks = new ArrayList<>();
        while (!text.takes(']')) {
            String word = text.word();
            marks.add(cell(word.substring(Math.max(0, word.length() - 2)))
                    .filter(rules.holes()::contains)
                    .orElseThrow(() -> notAMove(word)));
        }
        return marks;
    }

    private Sign sign(String signs, String word) throws Misreading {
        return Sign.of(signs.replace("+", "").replace("#", "")).orElseThrow(() -> notAMove(word));
    }

    private Replay played(Replay before, String word) throws Misreading {
        Optional<Hole> cell = cell(word);
        Move move = cell.map(Hole::drop)
                .or(() -> Move.parse(word).filter(other -> !other.isDrop()))
                .orElseThrow(() -> notAMove(word));

        if (!before.board().canPlay(move)) {
            throw text.fault(
                    say("reading.illegal").with("move", named(before, word)).with("over", before.isOver()));
        }
        Replay game = before.play(move);
        if (!game.latest().equals(cell)) {
            throw text.fault(
                    say("reading.wrong-row").with("move", named(before, word)).with("cell", StudyText.move(game)));
        }
        return game;
    }

    private static Message named(Replay before, String word) {
        return say("studies.move")
                .with("number", StudyText.number(before.length() + 1))
                .with("move", word);
    }

    /** A number that is out of turn shows a bracket in the wrong place, or a second game. */
    private void checkNumber(String word, Replay before) throws Misreading {
        int due = before.length() / 2 + 1;
        ahead = Optional.of(ahead.orElse(number(word) - due));
        if (number(word) != due + ahead.get()) {
            throw text.fault(say("reading.number").with("found", number(word)).with("due", due + ahead.get()));
        }
    }

    private Misreading notAMove(String word) {
        return text.fault(say("reading.not-a-move")
                .with("word", word.substring(0, Math.min(word.length(), LONGEST_QUOTE))));
    }

    /** Of a word such as {@code 12.} or {@code 3...}; else -1. */
    private static int number(String word) {
        int number = 0;
        int digits = 0;
        for (;
                digits < Math.min(3, word.length()) && word.charAt(digits) >= '0' && word.charAt(digits) <= '9';
                digits++) {
            number = 10 * number + word.charAt(digits) - '0';
        }
        return digits > 0 && digits < word.length() && StudyScanner.isPoint(word.charAt(digits)) ? number : -1;
    }

    private static Optional<Hole> cell(String word) {
        int column = word.length() == 2 ? "abcdefghiABCDEFGHI".indexOf(word.charAt(0)) : -1;
        int row = column < 0 ? -1 : "123456789".indexOf(word.charAt(1));
        return row < 0 ? Optional.empty() : Optional.of(new Hole(column % Rules.MAX_SIZE, row));
    }
}
