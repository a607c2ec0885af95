package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoomRulesTest {
    private static final Terms MINUTE = new Terms(Pace.ONE_MINUTE, false, Start.EMPTY);

    private final Random random = new Random(1);
    private long now = 1_000_000;
    private Room room;

    @Test
    void noClockRunsUntilBothHaveMovedAndTheFirstSecondOfAMoveIsFree() throws RefusedException {
        begin(MINUTE);
        moveAfter(100_000, 4);
        moveAfter(100_000, 4);
        moveAfter(900, 4);
        moveAfter(11_000, 4);

        assertThat(room.current().clocks()).isEqualTo(new Clocks(60_000, 50_000, now));
        assertThat(room.timeLeft(Side.RED, now + 5000)).isEqualTo(55_000);
    }

    @Test
    void anIncrementIsEarnedByEachMoveOnceTheClocksRun() throws RefusedException {
        begin(new Terms(Pace.THREE_PLUS_TWO, false, Start.EMPTY));
        play("44");
        moveAfter(500, 4);
        moveAfter(11_000, 4);

        assertThat(room.current().clocks()).isEqualTo(new Clocks(182_000, 172_000, now));
    }

    @Test
    void aGameOfPopOutThatNeverEndsIsDrawnAtTheLimit() throws RefusedException {
        begin(new Terms(Pace.UNTIMED, false, Start.of(Rules.of("9x9-6-pop"))));
        while (room.inPlay()) {
            Board board = room.game().board();
            List<Move> onward = board.legalMoves();
            onward.removeIf(move -> board.play(move).isOver());
            Move move = onward.get(random.nextInt(onward.size()));
            ask(room.seat(board.toMove()), new Request.Play(1, room.game().length() + 1, move));
        }

        assertThat(room.game().length()).isEqualTo(RoomRules.LONGEST_GAME);
        assertThat(room.current().ending()).map(Ending::cause).contains(Ending.Cause.TOO_LONG);
        assertThat(room.outcome()).contains(Outcome.DRAW);
    }

    @Test
    void aMoveWithinTheGraceCountsAndOneAfterItHasLostOnTime() throws RefusedException {
        begin(MINUTE);
        play("44");
        moveAfter(60_999, 4);

        assertThatThrownBy(() -> moveAfter(61_000, 4)).isInstanceOf(RefusedException.class);
        assertThat(room.current().ending()).contains(new Ending(Ending.Cause.TIME, Side.YELLOW));
        assertThat(room.host().wins()).isEqualTo(1);
        assertThat(room.deadline()).isEmpty();
    }

    @Test
    void aDayAMoveIsAFullDayEachTime() throws RefusedException {
        begin(new Terms(Pace.DAY_A_MOVE, false, Start.EMPTY));
        for (int column = 1; column <= 6; column++) {
            moveAfter(Duration.ofHours(23).toMillis(), column);
        }

        assertThat(room.deadline()).contains(now + Duration.ofDays(1).toMillis());
    }

    @Test
    void aGameThatHasNotBegunIsCalledOffAndSetUpAgainAsItWas() throws RefusedException {
        begin(new Terms(Pace.ONE_MINUTE, true, Start.EMPTY));
        Replay opening = room.game();
        moveAfter(0, 4);
        now += 121_000;

        ask(Seat.HOST, new Request.Rematch(1));
        assertThat(room.current().ending().orElseThrow().cause()).isEqualTo(Ending.Cause.CALLED_OFF);
        assertThat(room.outcome()).isEmpty();
        ask(Seat.GUEST, new Request.Rematch(1));

        assertThat(room.game()).isEqualTo(opening);
        assertThat(room.side(Seat.HOST)).isEqualTo(Side.RED);
        assertThat(List.of(room.host().wins(), room.draws())).containsOnly(0);
    }

    @Test
    void aFairStartIsPlayedOnceInEachColour() throws RefusedException {
        begin(new Terms(Pace.UNTIMED, true, Start.EMPTY));
        List<Round> rounds = new ArrayList<>();
        for (int round = 1; round <= 4; round++) {
            rounds.add(room.current());
            ask(Seat.HOST, new Request.Resign(round));
            ask(Seat.HOST, new Request.Rematch(round));
            ask(Seat.GUEST, new Request.Rematch(round));
        }

        Replay first = rounds.get(0).game();
        Replay second = rounds.get(2).game();
        assertThat(rounds).extracting(Round::game).containsExactly(first, first, second, second);
        assertThat(rounds).extracting(Round::hostSide).containsExactly(Side.RED, Side.YELLOW, Side.RED, Side.YELLOW);
        assertThat(first).isNotEqualTo(second).returns(rounds.get(0).start().discs(), Replay::length);
    }

    @Test
    void aFinishedPositionIsNoInvitation() {
        assertThatThrownBy(() -> begin(new Terms(Pace.UNTIMED, false, new Start(Replay.of("1212121")))))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aTakeBackRemovesTheAskersDiscAndTheReplyButNoGivenDisc() throws RefusedException {
        begin(new Terms(Pace.UNTIMED, false, new Start(Replay.of("44"))));
        assertThat(room.mayOffer(Seat.GUEST, Offer.Kind.TAKE_BACK)).isFalse();
        play("123");

        ask(Seat.GUEST, new Request.Propose(1, 5, Offer.Kind.TAKE_BACK));
        assertThatThrownBy(() -> ask(Seat.GUEST, new Request.Respond(1, 5, Offer.Kind.TAKE_BACK, true)))
                .isInstanceOf(RefusedException.class);
        ask(Seat.HOST, new Request.Respond(1, 5, Offer.Kind.TAKE_BACK, true));

        assertThat(room.game()).hasToString("441");
        assertThatThrownBy(() -> ask(Seat.HOST, new Request.Respond(1, 5, Offer.Kind.TAKE_BACK, true)))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aLateCopyOfAMoveThatWasTakenBackIsNotPlayedAgain() throws RefusedException {
        begin(Terms.PLAIN);
        Request move = new Request.Play(1, 1, Move.drop(0), Optional.of(0));
        ask(Seat.HOST, move);
        ask(Seat.HOST, new Request.Propose(1, 1, Offer.Kind.TAKE_BACK));
        ask(Seat.GUEST, new Request.Respond(1, 1, Offer.Kind.TAKE_BACK, true));

        assertThatThrownBy(() -> ask(Seat.HOST, move)).isInstanceOf(RefusedException.class);
        ask(Seat.HOST, new Request.Play(1, 1, Move.drop(3), Optional.of(1)));
        assertThat(room.game()).hasToString("4");
    }

    @Test
    void anOfferOfADrawOutlastsOnesOwnMoveButNotTheOpponents() throws RefusedException {
        begin(Terms.PLAIN);
        play("44");
        ask(Seat.HOST, new Request.Propose(1, 2, Offer.Kind.DRAW));

        play("1");
        assertThat(room.current().offer()).isPresent();
        play("1");
        assertThat(room.current().offer()).isEmpty();
    }

    @Test
    void whoeverWasDeclinedWaitsForTheNextMove() throws RefusedException {
        begin(Terms.PLAIN);
        play("44");
        ask(Seat.HOST, new Request.Propose(1, 2, Offer.Kind.DRAW));
        ask(Seat.GUEST, new Request.Respond(1, 2, Offer.Kind.DRAW, false));

        assertThatThrownBy(() -> ask(Seat.HOST, new Request.Propose(1, 2, Offer.Kind.DRAW)))
                .isInstanceOf(RefusedException.class);
        play("1");
        assertThat(room.mayOffer(Seat.HOST, Offer.Kind.DRAW)).isTrue();
    }

    private void begin(Terms terms) throws RefusedException {
        room = RoomRules.open(Side.RED, "Ann", terms);
        ask(Seat.GUEST, new Request.Join("Bob"));
    }

    private void play(String moves) throws RefusedException {
        for (int i = 0; i < moves.length(); i++) {
            moveAfter(0, moves.charAt(i) - '0');
        }
    }

    private void moveAfter(long millis, int column) throws RefusedException {
        now += millis;
        ask(
                room.seat(room.current().toMove()),
                new Request.Play(room.round(), room.game().length() + 1, Move.drop(column - 1)));
    }

    private void ask(Seat seat, Request request) throws RefusedException {
        RoomRules rules = new RoomRules(now, random::nextInt);
        room = rules.expire(room);
        room = rules.apply(room, seat, request);
    }
}
