package fourinarow.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.ask.Level;
import fourinarow.engine.ask.MoveQuestion;
import fourinarow.engine.ask.Question;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import org.junit.jupiter.api.Test;

class OracleTest {
    private final Oracle oracle = new Oracle(4);

    @Test
    void theSelfTestDoesTheSameWorkEachTime() {
        assertThat(oracle.selfTest()).isBetween(10_000L, 400_000L).isEqualTo(oracle.selfTest());
    }

    @Test
    void aDamagedBookIsRefusedAndTheGameGoesOn() {
        assertThat(oracle.loadBook(new byte[] {1, 2, 3})).isFalse();
        assertThat(ask(new MoveQuestion(Game.of("1212127"), Level.CRAZY, -5))).isEqualTo(Column.B);
    }

    @Test
    void theComputerCanOpenTheGame() {
        assertThat(ask(new MoveQuestion(Game.NEW, Level.HARD, 1))).isIn(Column.C, Column.D, Column.E);
    }

    private <A> A ask(Question<A> question) {
        return question.read(oracle.answer(question.text())).orElseThrow();
    }
}
