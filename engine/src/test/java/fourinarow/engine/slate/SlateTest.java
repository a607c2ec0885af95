package fourinarow.engine.slate;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlateTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itAgreesWithTheBoardOnTheWayThroughAGameAndBack(boolean popOut) {
        for (Rules rules : RandomReplays.allRules(popOut)) {
            for (Replay game : RandomReplays.finished(rules, 1)) {
                // A slate knows only the repetitions before its start.
                int length = 0;
                Slate slate = new Slate(game.first(0).board());
                while (length < game.length()
                        && game.first(length).board().repeated().isEmpty()) {
                    check(slate, game.first(length));
                    slate.play(Moves.of(game.move(length++)));
                }
                while (length > 0) {
                    slate.undo(Moves.of(game.move(--length)));
                    check(slate, game.first(length));
                }
            }
        }
    }

    @Test
    void itKnowsAThirdRepetitionAndAFullBoard() {
        int repetitions = 0;
        int full = 0;
        for (Replay game : RandomReplays.finished(Rules.of("4x4-pop"), 400)) {
            for (int moves = 0; moves < game.length(); moves++) {
                Board board = game.first(moves).board();
                check(new Slate(board), game.first(moves));
                repetitions += board.repeated().isEmpty() ? 0 : 1;
                full += board.isFull() ? 1 : 0;
            }
        }
        assertThat(List.of(repetitions, full)).allMatch(count -> count > 10);
    }

    @Test
    void aKindOfLineThatIsOverlookedThreatensNothing() {
        Slate slate = new Slate(Replay.of("9x9.91919").board());
        assertThat(Moves.in(slate.seenWith(new Sight(true, false, false)).safeDrops()))
                .containsExactly(Move.drop(8));
        assertThat(Moves.in(slate.seenWith(new Sight(false, true, true)).safeDrops()))
                .hasSize(9);
    }

    private static void check(Slate slate, Replay game) {
        Board board = game.board();
        int wins = slate.wins(board.toMove());
        assertThat(List.of(slate.legalMoves(), wins, slate.wins(board.toMove().other()), slate.safeMoves() | wins))
                .as("%s", game)
                .containsExactly(
                        Moves.of(board.legalMoves()),
                        Moves.of(Tactics.wins(board)),
                        Moves.of(Tactics.dangers(board)),
                        Moves.of(Tactics.safeMoves(board)));
        for (Move move : board.legalMoves()) {
            slate.play(Moves.of(move));
            assertThat(slate.outcome()).isEqualTo(board.play(move).outcome().orElse(null));
            slate.undo(Moves.of(move));
        }
    }
}
