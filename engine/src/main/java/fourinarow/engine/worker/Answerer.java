package fourinarow.engine.worker;

import fourinarow.engine.coach.Coach;
import fourinarow.engine.coach.Replayer;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.OpeningBook;
import java.util.Optional;

/** Answers the text of any {@link Question}. */
public final class Answerer {
    /** About a second of a desktop's time. */
    public static final long DEFAULT_BUDGET = 5_000_000;

    private final int tableMb;
    private final Replayer replayer = new Replayer();
    private long budget = DEFAULT_BUDGET;
    private Oracle oracle;

    public Answerer(int tableMb) {
        this.tableMb = tableMb;
        oracle = new Oracle(tableMb, OpeningBook.EMPTY);
    }

    /** Whether the bytes are a sound book. If not, nothing changes. */
    public boolean loadBook(byte[] file) {
        Optional<OpeningBook> read = OpeningBook.read(file);
        if (read.isPresent()) {
            oracle = new Oracle(tableMb, read.get());
            // Now, while the player is still choosing a level.
            oracle.prepare(Rules.CLASSIC);
        }
        return read.isPresent();
    }

    /** Whether the answer to a question is worth waiting for the book: not in another game, nor for replays, nor for a rung that never solves. */
    public static boolean usesBook(String question) {
        Codec words = new Codec(question);
        String kind = words.next();
        if (!Replay.of(words.next()).rules().isClassic()) {
            return false;
        }
        return kind.equals("move")
                ? Rung.valueOf(words.next()).solves()
                : !kind.equals("share") && !kind.equals("suspect");
    }

    /** The nodes that one answer may take. */
    public void setBudget(long nodes) {
        budget = nodes;
    }

    /** The reply that the question reads. The text must be a question's: it comes from the page, never from a user. */
    public String answer(String question) {
        Codec words = new Codec(question);
        String kind = words.next();
        Replay game = Replay.of(words.next());
        Coach coach = new Coach(oracle, replayer, budget);
        return switch (kind) {
            case "move" ->
                MoveQuestion.write(new Opponent(oracle, budget)
                        .choose(game, Rung.valueOf(words.next()), Integer.parseInt(words.next())));
            case "column" ->
                coach.forecast(game, words.legalMove(game.board()))
                        .map(Codec::of)
                        .orElse(Codec.NONE);
            case "hint" -> AdviceCodec.write(coach.hint(game));
            case "judge" -> coach.judge(game).map(AdviceCodec::write).orElse(Codec.NONE);
            case "why" -> coach.explain(game).map(AdviceCodec::write).orElse(Codec.NONE);
            case "line" -> coach.bestLine(game).map(Replay::toString).orElse(Codec.NONE);
            case "share" ->
                coach.redShare(game.board())
                        .map(share -> Integer.toString(share))
                        .orElse(Codec.NONE);
            case "suspect" ->
                coach.suspects(game).map(suspect -> suspect ? "1" : "0").orElse(Codec.NONE);
            case "chances" -> coach.weigh(game).map(ChancesCodec::write).orElse(Codec.NONE);
            default -> throw new IllegalArgumentException("no such question: " + question);
        };
    }
}
