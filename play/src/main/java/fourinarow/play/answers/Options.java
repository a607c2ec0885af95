package fourinarow.play.answers;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.ColumnQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.engine.worker.ShareQuestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The moves that can be made next in a game: their results as far as they are known, and else their chances. */
public record Options(Replay game, Answers answers) {
    /** Puts every proved win above all chances, and every proved loss below. */
    private static final int PROVED = 10_000;

    private static final int EVEN = 50;

    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = new ArrayList<>();
        for (Move move : moves()) {
            questions.add(new ColumnQuestion(game, move));
            if (isEstimated(move)) {
                questions.add(shareQuestion(move));
            }
        }
        return questions;
    }

    public Optional<Forecast> score(Move move) {
        return answers.to(new ColumnQuestion(game, move));
    }

    /** The mover's share of the points in percent, for a move whose result is out of reach. */
    public Optional<Integer> chances(Move move) {
        return isEstimated(move) ? exactShare(move) : Optional.empty();
    }

    /** The same for any move, once it has been asked for, and to the nearest five: the replays are no more exact than that. */
    public Optional<Integer> share(Move move) {
        return exactShare(move).map(percent -> (percent + 2) / 5 * 5);
    }

    /** On a board that is its own mirror image, a move and its mirror image get one figure. */
    public ShareQuestion shareQuestion(Move move) {
        Move mirrored = move.mirror(game.rules());
        boolean alike = mirrored.column() < move.column()
                && game.board().equals(game.board().mirror());
        return new ShareQuestion(game.play(alike ? mirrored : move));
    }

    public boolean gaveUpOn(Move move) {
        return answers.gaveUpOn(isEstimated(move) ? shareQuestion(move) : new ColumnQuestion(game, move));
    }

    /** The best move that is nearest the centre; empty until each has a result or chances. */
    public Optional<Move> best() {
        Move best = null;
        int highest = Integer.MIN_VALUE;
        for (Move move : moves()) {
            Optional<Integer> worth = score(move).map(Options::worth).or(() -> chances(move));
            if (worth.isEmpty()) {
                return Optional.empty();
            } else if (worth.get() > highest) {
                highest = worth.get();
                best = move;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The position's own score. A move whose result is not known may be better than any that is. */
    public Optional<Forecast> bestScore() {
        return best().filter(
                        best -> moves().stream().allMatch(move -> score(move).isPresent()))
                .flatMap(this::score);
    }

    /** The classic game has exact results throughout, so there one that is late is waited for. */
    private boolean isEstimated(Move move) {
        return !game.rules().isClassic() && answers.gaveUpOn(new ColumnQuestion(game, move));
    }

    /** From the centre outwards. */
    public List<Move> moves() {
        List<Integer> order = game.rules().centreFirst();
        List<Move> moves = game.board().legalMoves();
        moves.sort((a, b) -> a.kind() == b.kind()
                ? order.indexOf(a.column()) - order.indexOf(b.column())
                : a.kind().compareTo(b.kind()));
        return moves;
    }

    private Optional<Integer> exactShare(Move move) {
        return answers.to(shareQuestion(move)).map(red -> game.board().toMove() == Side.RED ? red : 100 - red);
    }

    private static int worth(Forecast score) {
        return EVEN + score.sign() * (PROVED - score.distance());
    }
}
