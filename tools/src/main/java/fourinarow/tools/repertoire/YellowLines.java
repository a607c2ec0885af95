package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.YellowStudy.Note;
import fourinarow.play.study.Branch;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Sign;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Yellow's answers to every first move, against each of Red's replies with the best exact score. Where Yellow wins or
 * draws, it takes the move that leaves the least to learn; where it loses, the one that leaves Red the fewest wins.
 */
final class YellowLines {
    private static final int MOST_DISCS = 12;
    /** The most winning replies that a narrow defence leaves. */
    private static final int NARROW = 2;
    /** After so many discs the defences against the centre part, and each narrow one gets a line. */
    private static final List<Integer> PARTINGS = List.of(1, 5);

    private final Solver solver;
    private final Runnable progress;
    private final Map<Board, Map<Move, Integer>> scores = new HashMap<>();
    private final Map<Board, Move> answers = new HashMap<>();

    YellowLines(Solver solver, Runnable progress) {
        this.solver = solver;
        this.progress = progress;
    }

    Branch root() {
        List<Branch> first = new ArrayList<>();
        for (Move move : Moves.centreFirst(Replay.NEW.board())) {
            int score = score(Replay.NEW, move);
            Note note = score > 0 ? Note.RED_WINS : score == 0 ? Note.DRAWN : Note.RED_LOSES;
            Sign sign = score > 0 ? Sign.NONE : score == 0 ? Sign.MISTAKE : Sign.BLUNDER;
            first.add(afterRed(Replay.NEW.play(move)).with(remark(note).withSign(sign)));
        }
        return new Branch(Replay.NEW, remark(Note.ABOUT), first);
    }

    private Branch afterRed(Replay game) {
        int best = Collections.max(scores(game).values());
        Prover prover = new Prover(game.board(), Side.YELLOW, 1);
        if (best >= 0
                && (best > 0 ? prover.win() : prover.draw())
                        .filter(Proof::isPlain)
                        .isPresent()) {
            return Branch.bare(game).with(remark(Note.YELLOW_PROOF));
        }
        return new Branch(game, Remark.NONE, best < 0 ? defences(game) : List.of(afterYellow(game.play(answer(game)))));
    }

    private Branch afterYellow(Replay game) {
        if (game.length() == MOST_DISCS) {
            return Branch.bare(game);
        } else if (new Prover(game.board(), Side.RED, 1)
                .win()
                .filter(Proof::isPlain)
                .isPresent()) {
            return Branch.bare(game).with(remark(Note.RED_PROOF));
        }
        return new Branch(
                game,
                Remark.NONE,
                best(game).stream().map(game::play).map(this::afterRed).toList());
    }

    private Move answer(Replay game) {
        if (!answers.containsKey(game.board())) {
            Move smallest = best(game).stream()
                    .min(Comparator.comparingInt(
                            move -> afterYellow(game.play(move)).size()))
                    .orElseThrow();
            answers.put(game.board(), smallest);
            answers.putIfAbsent(game.board().mirror(), smallest.mirror(game.rules()));
        }
        return Objects.requireNonNull(answers.get(game.board()));
    }

    /** A threat leaves one reply too, but not one that takes finding; nor does a move that loses to a plain proof. */
    private List<Branch> defences(Replay game) {
        List<Move> moves = unmirrored(game, Moves.centreFirst(game.board()));
        Comparator<Move> narrowest = Comparator.<Move, Boolean>comparing(move -> isPlainlyAnswered(game.play(move)))
                .thenComparingInt(move -> wins(game.play(move)));
        moves.sort(narrowest.thenComparingInt(move -> -score(game, move)));
        boolean parts = PARTINGS.contains(game.length());
        return moves.stream()
                .filter(move -> move.equals(moves.get(0))
                        || (parts && !isPlainlyAnswered(game.play(move)) && wins(game.play(move)) <= NARROW))
                .map(move -> defence(game.play(move)))
                .toList();
    }

    private Branch defence(Replay game) {
        Branch branch = afterYellow(game);
        if (isPlainlyAnswered(game)) {
            return branch;
        }
        Remark narrow = wins(game) > NARROW ? Remark.NONE : remark(wins(game) == 1 ? Note.ONE_REPLY : Note.TWO_REPLIES);
        return branch.with(narrow.withSign(PARTINGS.contains(game.length() - 1) ? Sign.INTERESTING : Sign.NONE));
    }

    private boolean isPlainlyAnswered(Replay game) {
        return !Tactics.blocks(game.board()).isEmpty()
                || new Prover(game.board(), Side.RED, 1)
                        .win()
                        .filter(Proof::isPlain)
                        .isPresent();
    }

    private int wins(Replay game) {
        return (int) scores(game).values().stream().filter(score -> score > 0).count();
    }

    private List<Move> best(Replay game) {
        int best = Collections.max(scores(game).values());
        return Moves.centreFirst(game.board()).stream()
                .filter(move -> score(game, move) == best)
                .toList();
    }

    private static List<Move> unmirrored(Replay game, List<Move> moves) {
        List<Move> left = new ArrayList<>(moves);
        left.removeIf(move -> move.column() > Repertoire.MIDDLE
                && game.board().equals(game.board().mirror()));
        return left;
    }

    private int score(Replay game, Move move) {
        return Objects.requireNonNull(scores(game).get(move));
    }

    private Map<Move, Integer> scores(Replay game) {
        return scores.computeIfAbsent(game.board(), board -> {
            Map<Move, Integer> all = new HashMap<>();
            solver.solveColumns(game.classic().orElseThrow().position())
                    .forEach((column, score) -> all.put(Move.drop(column), score.value()));
            progress.run();
            return all;
        });
    }

    private static Remark remark(Note note) {
        return Remark.NONE.withNote(note.text());
    }
}
