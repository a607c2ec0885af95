package fourinarow.play.analysis;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.ColumnQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How hard each move is to answer: how many replies keep the other side's result, and how it fares in ordinary play. */
public record Resistance(Options options) {
    /** Of all legal replies, those that keep the other side's win or draw. */
    public record Replies(int keeping, int all) {}

    /** A forced reply is the only one, but takes no finding. */
    private static final int OBVIOUS = 100;

    /** Chances that differ by fewer points may do so by luck. */
    private static final int CLEARLY = 10;

    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = new ArrayList<>();
        for (Move move : options.moves()) {
            questions.add(options.shareQuestion(move));
        }
        for (Move move : options.moves()) {
            if (hasAnswer(move)) {
                Replay moved = game().play(move);
                moved.board().legalMoves().forEach(reply -> questions.add(new ColumnQuestion(moved, reply)));
            }
        }
        return questions;
    }

    /** Empty until all are known, and for a move that wins: no reply is any good then. */
    public Optional<Replies> replies(Move move) {
        if (!hasAnswer(move)) {
            return Optional.empty();
        }
        Options after = new Options(game().play(move), options.answers());
        int result = -options.score(move).orElseThrow().sign();
        int keeping = 0;
        for (Move reply : after.moves()) {
            if (after.score(reply).isEmpty()) {
                return Optional.empty();
            }
            keeping += after.score(reply).get().sign() == result ? 1 : 0;
        }
        return Optional.of(new Replies(keeping, after.moves().size()));
    }

    /** The mover's share of the points, in percent. */
    public Optional<Integer> chances(Move move) {
        return options.share(move);
    }

    /** The moves with the best result, however soon that comes. Where none is proved, those that are not. */
    public List<Move> equalMoves() {
        List<Move> moves = options.moves();
        Optional<Move> best = options.best();
        moves.removeIf(move -> best.isEmpty() || !sign(move).equals(sign(best.get())));
        return moves;
    }

    /** Of the equal moves, those with the fewest good replies, then the best chances, and then the best exact result. None until all is known. */
    public List<Move> hardest() {
        List<Move> moves = options.answers().next(questions()).isPresent() ? new ArrayList<>() : equalMoves();
        int least = moves.stream().map(this::ease).min(Integer::compare).orElse(0);
        moves.removeIf(move -> ease(move) > least);
        Optional<Forecast> best =
                moves.stream().flatMap(move -> options.score(move).stream()).max(Forecast::compareTo);
        moves.removeIf(move -> !options.score(move).equals(best));
        return moves;
    }

    /** The equal moves with the best chances, if those are clearly better than this move's. */
    public List<Move> likelierThan(Move hardest) {
        List<Move> moves = equalMoves();
        int most = moves.stream()
                .map(move -> chances(move).orElse(0))
                .max(Integer::compare)
                .orElse(0);
        moves.removeIf(move ->
                chances(move).orElse(0) < Math.max(most, chances(hardest).orElse(0) + CLEARLY));
        return moves;
    }

    /** Whether the other side then wins at once, or must block. */
    public boolean hasObviousReply(Move move) {
        Board board = game().board().play(move);
        return !board.isOver() && (winsAtOnce(board) || winsAtOnce(board.passed()));
    }

    private int ease(Move move) {
        int replies = replies(move)
                .map(known -> known.keeping + (hasObviousReply(move) ? OBVIOUS : 0))
                .orElse(0);
        return replies * 1000 - chances(move).orElse(0);
    }

    private static boolean winsAtOnce(Board board) {
        return board.legalMoves().stream().anyMatch(board::wins);
    }

    private boolean hasAnswer(Move move) {
        return sign(move).filter(sign -> sign <= 0).isPresent()
                && !game().play(move).isOver();
    }

    private Optional<Integer> sign(Move move) {
        return options.score(move).map(Forecast::sign);
    }

    private Replay game() {
        return options.game();
    }
}
