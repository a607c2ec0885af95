package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.messages.English;
import fourinarow.play.study.Branch;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import fourinarow.play.study.StudyText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the file against the public solver, and not against the command that wrote it. */
class YellowStudyTest {
    private static final int MOST_DISCS = 12;

    private static Study study() throws Misreading {
        return StudyReader.read(CourseTest.resource(YellowStudy.RESOURCE));
    }

    private static Stream<Branch> all(Branch branch) {
        return Stream.concat(Stream.of(branch), branch.next().stream().flatMap(YellowStudyTest::all));
    }

    private static boolean says(Branch branch, YellowStudy.Note note) {
        return branch.remark().note().equals(note.text());
    }

    /** Red's replies after which Red still has at least this score. */
    private static List<Move> keeping(Board board, int score) {
        return board.legalMoves().stream()
                .filter(move -> board.wins(move) || !reaches(board.play(move), 1 - score))
                .toList();
    }

    private static boolean reaches(Board board, int score) {
        return ClassicSolver.SOLVER
                .reaches(ClassicSolver.position(board), new Score(score), Long.MAX_VALUE)
                .orElseThrow();
    }

    @Test
    void everyFirstMoveIsAnsweredAndYellowNeverGivesUpItsResult() throws Misreading {
        assertThat(study().root().next())
                .map(Branch::move)
                .containsExactlyInAnyOrderElementsOf(Replay.NEW.board().legalMoves());
        for (Branch first : study().root().next()) {
            Outcome result = ClassicSolver.solveWeakly(first.game().board());
            assertThat(first.remark().note())
                    .isEqualTo((result == Outcome.RED_WINS
                                    ? YellowStudy.Note.RED_WINS
                                    : result == Outcome.DRAW ? YellowStudy.Note.DRAWN : YellowStudy.Note.RED_LOSES)
                            .text());
            assertThat(all(first))
                    .allMatch(branch -> ClassicSolver.solveWeakly(branch.game().board()) == result);
        }
    }

    @Test
    void eachOfRedsBestRepliesIsFollowedUntilAPlainProofOrTwelveDiscs() throws Misreading {
        all(study().root()).skip(1).forEach(branch -> {
            Board board = branch.game().board();
            if (branch.next().isEmpty() && board.discCount() < MOST_DISCS) {
                Prover prover = new Prover(board, board.toMove(), 1);
                boolean drawn = ClassicSolver.solveWeakly(board) == Outcome.DRAW;
                assertThat((drawn ? prover.draw() : prover.win()).filter(Proof::isPlain))
                        .as("%s", branch.game())
                        .isPresent();
                assertThat(says(
                                branch,
                                board.toMove() == Side.RED
                                        ? YellowStudy.Note.RED_PROOF
                                        : YellowStudy.Note.YELLOW_PROOF))
                        .isTrue();
            } else if (board.toMove() == Side.RED && board.discCount() < MOST_DISCS) {
                assertThat(branch.next())
                        .as("%s", branch.game())
                        .map(Branch::move)
                        .containsExactlyInAnyOrderElementsOf(
                                keeping(board, ClassicSolver.solve(board).score(board)));
            }
        });
    }

    @Test
    void aNarrowDefenceLeavesAsFewWinsAsItsNoteSays() throws Misreading {
        List<Branch> narrow = all(study().root())
                .filter(branch ->
                        says(branch, YellowStudy.Note.ONE_REPLY) || says(branch, YellowStudy.Note.TWO_REPLIES))
                .toList();
        assertThat(narrow)
                .isNotEmpty()
                .allMatch(branch ->
                        keeping(branch.game().board(), 1).size() == (says(branch, YellowStudy.Note.ONE_REPLY) ? 1 : 2));
    }

    @Test
    void everyNoteIsPutIntoWords() throws Misreading {
        assertThat(StudyText.of(YellowStudy.read(CourseTest.resource(YellowStudy.RESOURCE), English::of)))
                .contains("{Only one reply keeps Red’s win.}")
                .doesNotContain("@");
    }
}
