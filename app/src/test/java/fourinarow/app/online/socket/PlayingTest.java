package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limits;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply.State;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SQLITE", "TWO_SERVERS"})
class PlayingTest extends RoomFixture {
    PlayingTest(Hosting hosting) {
        super(hosting);
    }

    @BeforeEach
    void start() throws IOException {
        start(Limits.STANDARD);
    }

    @Test
    void theHostChoosesWhoStartsAndNobodyMovesAlone() {
        ann = stranger().send(new Request.Create(room, Client.random(Token.SECRET), Side.YELLOW, "", Terms.PLAIN));
        ann.move(1, 4).refused(Denial.ILLEGAL);
        bob = stranger().enter(room).send(new Request.Join("")).move(1, 4);

        assertThat(ann.moves("4").room().isTurnOf(Seat.HOST)).isTrue();
    }

    @Test
    void repliesEchoTheIdOfTheRequestThatTheyAnswerAndOnlyToItsSocket() {
        seatBoth();
        ann.line.send(new Request.Play(1, 1, Move.drop(3)), 7);
        ann.moves("4");
        assertThat(ann.requestIds).endsWith(7L);

        ann.line.send(new Request.Play(1, 3, Move.drop(3)), 8);
        ann.refused(Denial.ILLEGAL).state();
        bob.move(2, 4).moves("44");
        ann.moves("44");

        assertThat(ann.requestIds).endsWith(8L, 8L, 8L);
        assertThat(bob.requestIds).containsOnly(0L);
    }

    @Test
    void aRepeatedMoveIsAcknowledgedAndAnyOtherIsRefusedWithTheTrueState() {
        seatBoth();
        play("44");

        ann.move(1, 4).moves("44");
        assertThat(ann.heard).allMatch(State.class::isInstance);
        ann.move(1, 5).refused(Denial.ILLEGAL).moves("44");
        ann.move(5, 5).refused(Denial.ILLEGAL).moves("44");
        bob.move(3, 5).refused(Denial.ILLEGAL).moves("44");
        bob.move(4, 5).refused(Denial.ILLEGAL).moves("44");
        ann.move(Integer.MIN_VALUE, 5).refused(Denial.ILLEGAL).moves("44");
    }

    @Test
    void aFullColumnIsRefused() {
        seatBoth();
        play("444444");

        ann.move(7, 4).refused(Denial.ILLEGAL).moves("444444");
    }

    @Test
    void aThirdVisitorOnlyWatchesEvenWhileAPlayerIsAway() {
        seatBoth();
        bob.hangUp();
        ann.state(state -> !state.presence().guest());

        Client third = stranger().enter(room).send(new Request.Join("Eve")).refused(Denial.TAKEN);
        third.move(1, 4).refused(Denial.NO_SEAT);
        stranger().create(room).refused(Denial.TAKEN);
        ann.move(1, 3);

        assertThat(third.moves("3").you()).isEmpty();
        State back = again(bob).state(state -> state.presence().equals(new Presence(true, true, 1)));
        assertThat(back.you()).contains(Seat.GUEST);
    }

    @Test
    void ofManyWhoJoinAtOnceExactlyOneIsSeated() {
        invite();
        List<Client> rivals =
                Stream.generate(() -> stranger().enter(room)).limit(8).toList();
        rivals.forEach(Client::state);

        rivals.forEach(rival -> rival.send(new Request.Join("")));

        assertThat(rivals.stream()
                        .map(rival ->
                                rival.state(state -> state.room().inPlay()).you()))
                .filteredOn(seat -> seat.isPresent())
                .hasSize(1);
    }

    @Test
    void onlyTheHostCancelsAnInvitation() {
        invite();
        Client visitor = stranger().enter(room).send(new Request.Cancel()).refused(Denial.NO_SEAT);
        ann.send(new Request.Cancel()).refused(Denial.NO_ROOM);
        visitor.refused(Denial.NO_ROOM);
        again(ann).refused(Denial.NO_ROOM);
    }

    @Test
    void anInvitationThatWasTakenCannotBeCancelled() {
        seatBoth();
        ann.send(new Request.Cancel()).refused(Denial.ILLEGAL);
        play("4");
    }

    @Test
    void aLinkPreviewTakesNoSeat() throws IOException {
        invite();

        assertThat(status("?room=" + room)).isEqualTo(200);
        assertThat(stranger().enter(room).state().room().guest()).isEmpty();
    }

    @Test
    void twoTabsShareASeatAndItIsHereUntilBothClose() {
        seatBoth();
        Client tab = again(ann);
        tab.move(1, 4).moves("4");
        ann.moves("4");
        ann.move(1, 5).refused(Denial.ILLEGAL);
        ann.hangUp();

        assertThat(bob.move(2, 4).moves("44").presence().host()).isTrue();
        tab.hangUp();
        bob.state(state -> !state.presence().host());
    }

    @Test
    void aRematchNeedsBothAndSwapsTheColoursOnce() {
        seatBoth();
        play("1212121");
        ann.send(new Request.Rematch(1)).send(new Request.Rematch(1));
        assertThat(bob.state(state -> state.room().host().wantsRematch()).room().round())
                .isEqualTo(1);

        bob.send(new Request.Rematch(1)).send(new Request.Rematch(1)).send(new Request.Play(2, 1, Move.drop(3)));

        Room second = ann.moves("4").room();
        assertThat(second.round()).isEqualTo(2);
        assertThat(second.side(Seat.HOST)).isEqualTo(Side.YELLOW);
        assertThat(second.host()).isEqualTo(new Player("Ann", 1, false));
        ann.move(2, 4).refused(Denial.ILLEGAL).moves("4");
        ann.send(new Request.Resign(1)).refused(Denial.ILLEGAL);
    }

    @Test
    void aResignationThatCrossesTheWinningMoveGivesOneResult() {
        seatBoth();
        play("121212");

        ann.move(7, 1);
        bob.send(new Request.Resign(1));

        Room seenByAnn = ann.state(state -> !state.room().inPlay()).room();
        assertThat(bob.state(state -> !state.room().inPlay()).room()).isEqualTo(seenByAnn);
        ann.send(new Request.Resign(1)).refused(Denial.ILLEGAL);
        assertThat(ann.state().room()).isEqualTo(seenByAnn);
        assertThat(seenByAnn.outcome()).contains(Outcome.RED_WINS);
        assertThat(seenByAnn.host().wins()).isEqualTo(1);
        assertThat(seenByAnn.current().ending().isPresent())
                .isEqualTo(seenByAnn.game().length() == 6);
    }

    @Test
    void aNameStaysTextOnOneLine() {
        seatBoth();

        bob.send(new Request.Join(" <b>\"Bob\"</b>\n" + (char) 0x202e + "😀".repeat(20)));

        assertThat(ann.state(state -> !state.room().guest().orElseThrow().name().equals("Bob"))
                        .room()
                        .guest()
                        .orElseThrow()
                        .name())
                .isEqualTo("<b>\"Bob\"</b>" + "😀".repeat(12));
    }

    @Test
    void aClientOfTheFirstVersionPlaysPlainGamesUntilOneIsDrawnByAgreement() {
        seatBoth();
        Client old = client(bob.secret).send(new Request.Enter(room, bob.secret, 1));
        play("44");
        ann.send(new Request.Propose(1, 2, Offer.Kind.DRAW));
        old.state(state -> state.room().current().offer().isPresent());

        bob.send(new Request.Respond(1, 2, Offer.Kind.DRAW, true));

        old.refused(Denial.OUTDATED);
        assertThat(ann.state(state -> !state.room().inPlay()).room().draws()).isEqualTo(1);
    }

    @Test
    void aClientOfTheFirstVersionIsToldToUpdateBeforeItCanTakeASeatUnderTerms() {
        terms = new Terms(Pace.UNTIMED, true, Start.EMPTY);
        invite();
        Client old = stranger();

        old.send(new Request.Enter(room, old.secret, 1))
                .send(new Request.Join("Old"))
                .refused(Denial.OUTDATED);

        assertThat(again(ann).state().room().guest()).isEmpty();
    }

    @Test
    void oneRequestTellsOfEachSeatAndOfTheGamesThatEndedMeanwhile() {
        seatBoth();
        play("1212121");
        ann.send(new Request.Rematch(1));
        bob.send(new Request.Rematch(1)).state(state -> state.room().round() == 2);
        bob.send(new Request.Resign(2))
                .send(new Request.Rematch(2))
                .state(state -> !state.room().inPlay());
        ann.send(new Request.Rematch(2)).state(state -> state.room().round() == 3);

        List<RoomNews> news = news(
                new RoomQuery(room, ann.secret, 0),
                new RoomQuery(room, bob.secret, 1),
                new RoomQuery(room, Client.random(Token.SECRET), 0),
                new RoomQuery(Client.random(Token.ROOM), ann.secret, 0));

        assertThat(news).extracting(RoomNews::you).containsExactly(Seat.HOST, Seat.GUEST);
        assertThat(news.get(0).room().isTurnOf(Seat.HOST)).isTrue();
        assertThat(news.get(0).games())
                .extracting(game -> game.room().game().toString())
                .containsExactly("1212121", "");
        assertThat(news.get(1).games()).extracting(game -> game.room().round()).containsExactly(2);
        assertThat(http("POST", SocketRoutes.PATH + Inquiry.PATH, "[]").statusCode())
                .isEqualTo(400);
    }
}
