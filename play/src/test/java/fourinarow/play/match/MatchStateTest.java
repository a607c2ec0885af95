package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Mark;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Person;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchStateTest {
    static MatchState start(Level level, Side side) {
        return MatchState.of(Match.against(Rung.of(level), side, "game", 1));
    }

    static MatchState against(Level level, String moves) {
        return play(start(level, Side.RED), moves);
    }

    static MatchState twoPlayers(String moves) {
        return play(MatchState.of(Match.between(Pair.NOBODY, Rules.CLASSIC, false, "game", 1)), moves);
    }

    /** Plays both sides: the computer's discs as its replies. */
    static MatchState play(MatchState start, String moves) {
        MatchState state = start;
        for (int i = 0; i < moves.length(); i++) {
            Move column = Move.drop(moves.charAt(i) - '1');
            Optional<MoveQuestion> wanted = state.wantedMove();
            state = wanted.isPresent() ? state.reply(wanted.get(), new Choice(column, false)) : state.drop(column);
        }
        return state;
    }

    private static Replay game(MatchState state) {
        return state.match().game();
    }

    @Test
    void undoTakesBackOneDiscWithTwoPlayersAndKeepsTheTurnRight() {
        Replay game = game(twoPlayers("445").undo().undo());
        assertThat(game).hasToString("4");
        assertThat(game.board().toMove()).isEqualTo(Side.YELLOW);
    }

    @Test
    void undoTakesTheReplyTooOrOnlyThePlayersDiscIfNoneHasCome() {
        assertThat(game(against(Level.HARD, "4455").undo())).hasToString("44");
        assertThat(game(against(Level.HARD, "445").undo())).hasToString("44");
    }

    @Test
    void undoRepeatsToTheStartAndWorksAfterTheEnd() {
        MatchState state = against(Level.HARD, "4455667").undo();
        assertThat(game(state)).hasToString("445566");
        state = state.undo().undo().undo();
        assertThat(game(state)).isEqualTo(Replay.NEW);
        assertThat(state.match().canUndo()).isFalse();
        assertThat(state.undo()).isEqualTo(state);
    }

    @Test
    void undoNeverRemovesTheComputersOpeningDisc() {
        MatchState opened = play(start(Level.HARD, Side.YELLOW), "4");
        assertThat(opened.match().canUndo()).isFalse();
        MatchState back = play(opened, "35").undo().undo();
        assertThat(game(back)).hasToString("4");
        assertThat(back.match().players().own()).contains(Side.YELLOW);
    }

    @Test
    void undoStopsWhereAPracticeGameBegan() {
        Start start = new Start(Replay.of("445"));
        Side side = new Setup(Mode.COMPUTER, Rung.BEAR, true, false).side(start);
        MatchState practice = MatchState.of(Match.practice(Rung.BEAR, side, start, "game", 1));
        assertThat(practice.match().players().own()).contains(Side.YELLOW);
        assertThat(game(play(practice, "33").undo().undo())).hasToString("445");
    }

    @Test
    void aDiscIsIgnoredOutOfTurnInAFullColumnAfterTheEndAndWhilePaused() {
        for (MatchState state : List.of(
                against(Level.EASY, "1"),
                twoPlayers("444444"),
                twoPlayers("4455667"),
                twoPlayers("1").pause(true))) {
            assertThat(state.drop(Move.drop(3))).isEqualTo(state);
        }
    }

    @Test
    void aLateReplyIsDropped() {
        MatchState thinking = against(Level.HARD, "4");
        MoveQuestion question = thinking.wantedMove().orElseThrow();
        for (MatchState movedOn : List.of(
                thinking.undo(),
                thinking.undo().drop(Move.drop(0)),
                thinking.pause(true),
                thinking.reply(question, new Choice(Move.drop(3), false)))) {
            assertThat(movedOn.reply(question, new Choice(Move.drop(2), false))).isEqualTo(movedOn);
        }
    }

    @Test
    void onlyEasyMarksDangersAndSaysThem() {
        MatchState tower = against(Level.EASY, "152575");
        assertThat(tower.steps().get(0).scene().marks()).containsExactly(new Mark(new Hole(4, 3), Mark.Kind.DANGER));
        assertThat(against(Level.MEDIUM, "152575").steps().get(0).scene().marks())
                .isEmpty();
        assertThat(English.of(MatchWords.dangers(tower.match()))).isEqualTo("Block column 5.");
        assertThat(English.of(MatchWords.dangers(against(Level.EASY, "44337575").match())))
                .isEqualTo("Avoid column 2. Avoid column 6.");
    }

    @Test
    void aHintTicksABestColumnAndCountsAsHelpOnceItIsSeen() {
        MatchState asking = against(Level.HARD, "4455").toggleHint();
        assertThat(asking.match().helped()).isFalse();
        HintQuestion question = asking.wantedHint().orElseThrow();
        MatchState advised = asking.advise(question, TestEngine.answer(question));
        Move column = advised.hint().orElseThrow().move();
        assertThat(column).isIn(Move.drop(2), Move.drop(5));
        assertThat(advised.steps().get(0).scene().marks()).map(Mark::kind).containsOnly(Mark.Kind.LOOK);
        assertThat(advised.steps().get(1).scene().marks())
                .contains(new Mark(new Hole(column.column(), 0), Mark.Kind.BEST));
        assertThat(advised.match().helped()).isTrue();
        assertThat(advised.wantedHint()).isEmpty();
        assertThat(advised.toggleHint().steps().get(0).scene().marks()).isEmpty();
        assertThat(advised.drop(column).hint()).isEmpty();
    }

    @Test
    void aHintThatComesAfterTheMoveIsDropped() {
        MatchState asking = against(Level.HARD, "4455").toggleHint();
        HintQuestion question = asking.wantedHint().orElseThrow();
        MatchState movedOn = asking.drop(Move.drop(0));
        assertThat(movedOn.advise(question, TestEngine.answer(question))).isEqualTo(movedOn);
    }

    @Test
    void thereIsNoHintWithTwoPlayersOrOutOfTurn() {
        assertThat(twoPlayers("44").toggleHint().wantedHint()).isEmpty();
        assertThat(against(Level.HARD, "4").toggleHint().wantedHint()).isEmpty();
    }

    @Test
    void easyNeverAdvisesABlockWhileThePlayerCanWin() {
        assertThat(English.of(MatchWords.dangers(against(Level.EASY, "131415").match())))
                .startsWith("You can make four first");
    }

    @Test
    void twoAtOneScreenSwapColoursAndOnlyTheOneWhoAskedIsWarned() {
        Person child = new Person("Mia", Optional.of(Rung.CAT), true);
        Match first = Match.between(new Pair(child, Person.called("Dad")), Rules.CLASSIC, false, "first", 1)
                .at(Replay.of("152575"), false);
        assertThat(English.of(MatchWords.announcement(first.game(), first))).isEqualTo("Mia’s turn. Block column 5.");

        Match second = first.again("second", 1).at(first.game(), false);
        assertThat(English.of(MatchWords.announcement(second.game(), second))).isEqualTo("Dad’s turn.");
        assertThat(second.face(Side.YELLOW)).contains(Rung.CAT);
    }

    @Test
    void aFaceReactsToWhatIsOnTheBoard() {
        assertThat(Stream.of("44", "4", "44556", "4455667", "12727252")
                        .map(moves -> Mood.of(against(Level.HARD, moves).match(), Side.YELLOW)))
                .containsExactly(Mood.CALM, Mood.THINKING, Mood.WORRIED, Mood.BEATEN, Mood.PLEASED);
    }
}
