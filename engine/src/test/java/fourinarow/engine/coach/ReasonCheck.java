package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Tactics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/** Checks what a reason says about the last move of a game, by the rules alone. */
final class ReasonCheck {
    private final Game game;
    private final Reason reason;
    private final Proof proof;
    private final Position before;
    private final Cell disc;

    ReasonCheck(Game game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        before = game.first(game.length() - 1).position();
        disc = game.latest().orElseThrow();
    }

    void verify() {
        boolean own = List.of(Effect.MAKES, Effect.MISSES, Effect.GIVES_UP).contains(reason.effect());
        check(own == (proof.side() == before.toMove()));
        switch (reason.effect()) {
            case MAKES, MISSES -> {
                List<Cell> first = proof.moves().isEmpty()
                        ? proof.threats()
                        : proof.moves().subList(0, 1);
                check(first.contains(disc) == (reason.effect() == Effect.MAKES));
                verifyProof(game.first(game.length() - 1));
            }
            case ALLOWS, CANNOT_STOP -> verifyProof(game);
            case PLAYS_UNDER, GIVES_UP -> {
                check(proof.threats().equals(List.of(new Cell(disc.column(), disc.row() + 1))));
                check(before.threats(proof.side()).containsAll(proof.threats()));
            }
            case STOPS -> verifyStopped();
        }
    }

    private void verifyProof(Game start) {
        Defences defences = new Defences(proof.side(), proof.idea() == Idea.SHUT_OUT);
        check(defences.allFail(start.position(), proof, proof.isPlain() ? 1 : Prover.MOST_QUIET));
        Game line = start;
        boolean forcing = true;
        for (Cell cell : proof.moves()) {
            Position position = line.position();
            check(Defences.isPlayable(position, cell));
            forcing &= position.toMove() == proof.side()
                    || position.threats(proof.side()).contains(cell);
            line = line.play(cell.column());
        }
        Position end = line.position();
        List<Cell> threats = proof.threats();
        check(proof.idea() == Idea.ANSWER_ON_TOP || end.threats(proof.side()).containsAll(threats));
        switch (proof.idea()) {
            case FOUR -> check(proof.moves().isEmpty());
            case DOUBLE_THREAT ->
                check(threats.stream()
                                .filter(cell -> Defences.isPlayable(end, cell))
                                .count()
                        > 1);
            case STACKED_THREATS ->
                check(threats.equals(Cell.in(3 * threats.get(0).bit())));
            case FORCING_SEQUENCE, TRAP -> {
                check(forcing == (proof.idea() == Idea.FORCING_SEQUENCE));
                check(end.legalMoves().stream().map(end::play).allMatch(Defences::canWin));
            }
            case WAITING_THREAT, ANSWER_ON_TOP, SHUT_OUT -> verifyPlan(line, defences);
        }
    }

    private void verifyPlan(Game start, Defences defences) {
        Plan plan = proof.plan().orElseThrow();
        check(defences.allFail(start.position(), plan, new HashSet<>()));
        check(plan.line().isEmpty() == (proof.idea() == Idea.SHUT_OUT));
        for (Cell cell : plan.line().map(Line::cells).orElse(List.of())) {
            check(plan.claimed().contains(cell) || start.position().at(cell).equals(Optional.of(proof.side())));
        }
        Dice dice = new Dice(start.hashCode());
        Game played = start;
        while (!played.position().isOver()) {
            boolean follower = played.position().toMove() == proof.side();
            played = played.play(
                    follower ? plan.answer(played) : dice.pick(played.position().legalMoves()));
        }
        check(played.position()
                .outcome()
                .orElseThrow()
                .winner()
                .map(proof.side()::equals)
                .orElse(plan.line().isEmpty()));
    }

    /** The other side had a forcing win, and has none once it has met any threat that the move makes. */
    private void verifyStopped() {
        if (proof.idea() == Idea.FOUR) {
            check(proof.threats().equals(List.of(disc))
                    && before.threats(proof.side()).contains(disc));
            return;
        }
        Position after = game.position();
        List<Column> blocks = Tactics.blocks(after);
        Position settled = blocks.isEmpty() ? after : after.play(blocks.get(0));
        check(forces(before.discs(proof.side()), before.discs(before.toMove())));
        check(!forces(settled.discs(proof.side()), settled.discs(before.toMove())));
    }

    /** Whether threats alone win for the side that has {@code mine}, if it moves next. */
    private static boolean forces(long mine, long theirs) {
        List<Cell> playable = Cell.in(Bits.playable(mine | theirs));
        return playable.stream().anyMatch(cell -> Bits.hasFour(mine | cell.bit()))
                || playable.stream().anyMatch(cell -> cannotBeMet(mine | cell.bit(), theirs));
    }

    private static boolean cannotBeMet(long mine, long theirs) {
        List<Cell> playable = Cell.in(Bits.playable(mine | theirs));
        return playable.stream().noneMatch(cell -> Bits.hasFour(theirs | cell.bit()))
                && playable.stream()
                        .anyMatch(cell -> Bits.hasFour(mine | cell.bit()) && forces(mine, theirs | cell.bit()));
    }

    private void check(boolean holds) {
        assertThat(holds).as("%s after %s", reason, game).isTrue();
    }
}
