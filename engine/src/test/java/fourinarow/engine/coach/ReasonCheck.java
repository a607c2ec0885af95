package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** Checks what a reason says about the last move of a game, by the rules alone. */
final class ReasonCheck {
    private final Replay game;
    private final Reason reason;
    private final Proof proof;
    private final Board before;
    private final Move played;

    ReasonCheck(Replay game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        before = game.first(game.length() - 1).board();
        played = game.lastMove().orElseThrow();
    }

    void verify() {
        boolean own = List.of(Effect.MAKES, Effect.MISSES, Effect.GIVES_UP).contains(reason.effect());
        check(own == (proof.side() == before.toMove()));
        switch (reason.effect()) {
            case MAKES, MISSES -> {
                List<Move> first = proof.moves().isEmpty() ? proof.wins() : List.of(proof.firstMove());
                check(first.contains(played) == (reason.effect() == Effect.MAKES));
                verifyProof(game.first(game.length() - 1));
            }
            case ALLOWS, CANNOT_STOP -> verifyProof(game);
            case PLAYS_UNDER, GIVES_UP -> {
                check(proof.threats().equals(List.of(above(game.latest().orElseThrow()))));
                check(before.threats(proof.side()).containsAll(proof.threats()));
            }
            case STOPS -> verifyStopped();
            case HANDS_OVER -> {
                check(game.outcome().equals(Optional.of(Outcome.winFor(proof.side()))));
                check(isInAWinningLine(proof.threats().get(0), game.board()));
            }
        }
    }

    private void verifyProof(Replay start) {
        Defences defences = new Defences(proof.side(), proof.idea() == Idea.SHUT_OUT);
        check(defences.allFail(start.board(), proof, proof.isPlain() ? 1 : Prover.MOST_QUIET));
        Replay line = start;
        boolean forcing = true;
        for (Move move : proof.moves()) {
            Board board = line.board();
            forcing &= board.toMove() == proof.side()
                    || (Defences.canWin(board.passed())
                            && Defences.waysOut(board).equals(List.of(move)));
            line = line.play(move);
        }
        Board end = line.board();
        if (proof.plan().isPresent()) {
            check(proof.idea() == Idea.ANSWER_ON_TOP
                    || end.threats(proof.side()).containsAll(proof.threats()));
            verifyPlan(line, defences);
            return;
        }
        verifyWins(end.toMove() == proof.side() ? end : end.passed());
        List<Hole> threats = proof.threats();
        check(proof.moves().isEmpty() || Defences.waysOut(end).isEmpty());
        check(
                switch (proof.idea()) {
                    case FOUR -> proof.moves().isEmpty();
                    case DOUBLE_THREAT ->
                        proof.wins().size() > 1 && end.threats(proof.side()).containsAll(threats);
                    case STACKED_THREATS ->
                        threats.equals(List.of(threats.get(0), above(threats.get(0))))
                                && end.threats(proof.side()).containsAll(threats);
                    case POP_THREAT -> proof.wins().stream().anyMatch(Move::isPop);
                    case FORCING_SEQUENCE -> forcing;
                    case TRAP -> !forcing;
                    case WAITING_THREAT, ANSWER_ON_TOP, SHUT_OUT -> false;
                });
    }

    /** Each of them wins, with a line through its threat. */
    private void verifyWins(Board board) {
        check(!proof.wins().isEmpty());
        for (int i = 0; i < proof.wins().size(); i++) {
            Move win = proof.wins().get(i);
            check(board.wins(win) && isInAWinningLine(proof.threats().get(i), board.play(win)));
        }
    }

    private void verifyPlan(Replay start, Defences defences) {
        Plan plan = proof.plan().orElseThrow();
        check(defences.allFail(start.board(), plan, new HashSet<>()));
        check(plan.line().isEmpty() == (proof.idea() == Idea.SHUT_OUT));
        for (Hole hole : plan.line().map(WinningLine::holes).orElse(List.of())) {
            check(plan.claimed().contains(hole) || start.board().at(hole).equals(Optional.of(proof.side())));
        }
        Dice dice = new Dice(start.hashCode());
        Replay line = start;
        while (!line.isOver()) {
            boolean follower = line.board().toMove() == proof.side();
            line = line.play(
                    follower ? plan.answer(line) : dice.pick(line.board().legalMoves()));
        }
        check(line.outcome()
                .orElseThrow()
                .winner()
                .map(proof.side()::equals)
                .orElse(plan.line().isEmpty()));
    }

    /** The other side had a forcing win, and has none once it has met any threat that the move makes. */
    private void verifyStopped() {
        Board after = game.board();
        if (proof.idea() == Idea.FOUR) {
            verifyWins(before.passed());
            check(proof.wins().stream().noneMatch(win -> after.wins(win) && played.isPop())
                    && (played.isPop() || proof.wins().equals(List.of(played)) || after.isOver()));
            return;
        }
        List<Move> blocks = Tactics.blocks(after);
        check(forces(before.passed(), proof.effort()));
        check(!forces(blocks.isEmpty() ? after : after.play(blocks.get(0)).passed(), proof.effort()));
    }

    /** Whether so many threats, and then a line, win for the side to move. */
    private static boolean forces(Board board, int threats) {
        return Defences.canWin(board)
                || (threats > 0
                        && Defences.waysOut(board).stream()
                                .map(board::play)
                                .anyMatch(next -> Defences.canWin(next.passed())
                                        && Defences.waysOut(next).stream()
                                                .allMatch(reply -> forces(next.play(reply), threats - 1))));
    }

    private static boolean isInAWinningLine(Hole hole, Board board) {
        return board.winningLines().stream().anyMatch(line -> line.holes().contains(hole));
    }

    private static Hole above(Hole hole) {
        return new Hole(hole.column(), hole.row() + 1);
    }

    private void check(boolean holds) {
        assertThat(holds).as("%s after %s", reason, game).isTrue();
    }
}
