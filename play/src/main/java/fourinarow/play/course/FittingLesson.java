package fourinarow.play.course;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.ProofLine;
import fourinarow.play.coach.Formation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which lesson teaches what an error overlooked, or what a winning move carried out. Where none does, none is named. */
final class FittingLesson {
    private FittingLesson() {}

    static Optional<String> slug(JudgedMove move) {
        return fits(move) ? classicSlug(move) : Optional.empty();
    }

    /** The lessons are classic games. Their tactics hold in other games too, as long as nothing is popped. */
    private static boolean fits(JudgedMove move) {
        return move.game().rules().isClassic()
                || (move.move().isDrop()
                        && !move.is(ErrorKind.OPENING)
                        && move.reason()
                                .map(Reason::proof)
                                .filter(proof -> Stream.concat(proof.moves().stream(), proof.wins().stream())
                                        .allMatch(Move::isDrop))
                                .isPresent());
    }

    private static Optional<String> classicSlug(JudgedMove move) {
        if (!move.isError()) {
            return move.reason()
                    .filter(reason -> reason.effect() == Reason.Effect.MAKES
                            && reason.proof().idea() != Proof.Idea.FOUR)
                    .map(reason -> forReason(move, reason));
        }
        return move.kind().flatMap(kind -> switch (kind) {
            case OVERSIGHT, TACTIC, PLAN -> move.reason().map(reason -> forReason(move, reason));
            case CHANCES ->
                move.fall()
                        .flatMap(Chances::picture)
                        .filter(FittingLesson::isOnItsOwnRow)
                        .map(picture -> "rows");
            case OPENING ->
                Optional.of("centre").filter(slug -> move.better().equals(List.of(Move.drop(Repertoire.MIDDLE))));
            case DEEP -> Optional.empty();
        });
    }

    private static String forReason(JudgedMove move, Reason reason) {
        Proof proof = reason.proof();
        List<WinningLine> lines = ProofLine.lines(move.game(), reason);
        return switch (proof.idea()) {
            case FOUR -> forFour(reason, lines.get(0));
            case DOUBLE_THREAT ->
                Formation.of(ProofLine.start(move.game(), reason).board(), proof.side(), lines)
                                .isOpenTwo()
                        ? "open-three"
                        : "double";
            case STACKED_THREATS -> "stacked";
            case FORCING_SEQUENCE, POP_THREAT -> "chains";
            case TRAP ->
                proof.threats().get(0).column() == proof.threats().get(1).column() ? "stacked" : "double";
            case WAITING_THREAT -> "waiting";
            case ANSWER_ON_TOP, SHUT_OUT -> "on-top";
        };
    }

    private static String forFour(Reason reason, WinningLine line) {
        Hole threat = reason.proof().threats().get(0);
        return switch (reason.effect()) {
            case PLAYS_UNDER -> "above";
            case GIVES_UP -> "waiting";
            default ->
                line.isDiagonal()
                        ? "diagonals"
                        : !threat.equals(line.first()) && !threat.equals(line.last())
                                ? "gaps"
                                : reason.effect() == Reason.Effect.MISSES ? "four" : "blocking";
        };
    }

    /** Above the bottom row, the odd ones are Red's and the even ones Yellow's. */
    private static boolean isOnItsOwnRow(Picture picture) {
        int row = picture.line().first().rowNumber();
        return row > 1 && row == picture.line().last().rowNumber() && (row % 2 == 1) == (picture.owner() == Side.RED);
    }
}
