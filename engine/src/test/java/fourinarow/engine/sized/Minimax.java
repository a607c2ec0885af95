package fourinarow.engine.sized;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Minimax on {@link Board} with no pruning at all, and seeded positions that are small enough for it. */
public final class Minimax {
    /** How many times the usual number of positions to try. */
    public static final int SCALE = Integer.getInteger("samples.scale", 1);

    private record Question(Board board, int moves) {}

    private final Map<Question, Integer> ranks = new HashMap<>();

    private Minimax() {}

    /** The rank of a board without pops. */
    public static int rank(Board board) {
        return rank(board, board.rules().cells() - board.discCount());
    }

    /** The rank of a board if the game were drawn after so many more moves. */
    public static int rank(Board board, int moves) {
        return new Minimax().search(board, moves);
    }

    /** The positions of a game in which neither side makes a line, nor allows one, while it has a choice. */
    public static List<Replay> quietGame(Rules rules, int seed) {
        Dice dice = new Dice(seed);
        List<Replay> positions = new ArrayList<>();
        Replay game = Replay.start(rules);
        while (!game.isOver() && game.length() < 2 * rules.cells()) {
            positions.add(game);
            Board board = game.board();
            List<Move> moves = dice.shuffled(board.legalMoves());
            game = game.play(moves.stream()
                    .filter(move -> isQuiet(board.play(move)))
                    .findFirst()
                    .orElse(moves.get(0)));
        }
        return positions;
    }

    /** The positions of a random game of Pop Out that soon goes round in circles, but stops short of a third repetition. */
    static List<Replay> shufflingGame(Rules rules, int seed) {
        Dice dice = new Dice(seed);
        List<Replay> positions = new ArrayList<>(List.of(Replay.start(rules)));
        while (positions.size() < 2 * rules.cells()) {
            Replay game = positions.get(positions.size() - 1);
            List<Replay> next = dice.shuffled(game.board().legalMoves()).stream()
                    .map(game::play)
                    .filter(after -> !after.isOver())
                    .toList();
            if (next.isEmpty()) {
                break;
            }
            positions.add(next.stream()
                    .filter(after -> game.timesSeen(after.board()) > 0)
                    .findFirst()
                    .orElse(next.get(0)));
        }
        return positions;
    }

    /** A game that leads to the same board, and in which none stands twice. */
    static Replay withoutDetours(Replay game) {
        Replay direct = game.first(0);
        for (Move move : game.moves()) {
            direct = direct.play(move);
            for (int moves = 0; moves < direct.length(); moves++) {
                direct = direct.first(moves).board().equals(direct.board()) ? direct.first(moves) : direct;
            }
        }
        return direct;
    }

    /** The boards of the first quiet games that last until so few cells are free. */
    public static List<Board> lateBoards(Rules rules, int free, int games) {
        List<Board> boards = new ArrayList<>();
        for (int seed = 0; seed < games * SCALE; seed++) {
            List<Replay> game = quietGame(rules, seed);
            game.stream().skip(rules.cells() - free).forEach(position -> boards.add(position.board()));
        }
        return boards;
    }

    private static boolean isQuiet(Board board) {
        return !board.isOver() && board.legalMoves().stream().noneMatch(board::wins);
    }

    private int search(Board board, int moves) {
        if (board.isOver() || moves == 0) {
            return board.outcome()
                    .flatMap(outcome -> outcome.winner())
                    .map(winner -> winner == board.toMove() ? Ranks.winIn(0) : Ranks.lossIn(0))
                    .orElse(0);
        }
        Question question = new Question(board, moves);
        Integer known = ranks.get(question);
        if (known != null) {
            return known;
        }
        int best = Integer.MIN_VALUE;
        for (Move move : board.legalMoves()) {
            int reply = search(board.play(move), moves - 1);
            best = Math.max(best, reply < 0 ? -reply - 1 : -reply);
        }
        ranks.put(question, best);
        return best;
    }
}
