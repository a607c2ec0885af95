package fourinarow.play.online;

import static fourinarow.engine.game.Side.RED;
import static fourinarow.engine.game.Side.YELLOW;
import static fourinarow.play.online.Tab.playing;
import static fourinarow.play.protocol.Offer.Kind.DRAW;
import static fourinarow.play.protocol.Offer.Kind.TAKE_BACK;
import static fourinarow.play.protocol.Seat.GUEST;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Move;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Draws, take-backs and reactions. */
class OffersTest {
    private final Tab tab = new Tab("abcdefghijkl", new MemoryStorage().store()).sees(playing("44"), HOST);

    @Test
    void anOfferIsSentAgainUntilItShowsButNeverInAnotherPosition() {
        tab.client.apply(state -> state.offer(DRAW));
        tab.reconnects().sees(playing("44"), HOST);
        tab.reconnects().sees(playing("445"), HOST);

        Request offer = new Request.Propose(1, 2, DRAW, Optional.of(0));
        assertThat(tab.sent).filteredOn(Request.Propose.class::isInstance).containsExactly(offer, offer);
        assertThat(tab.state().feed().pending()).isEmpty();
    }

    @Test
    void anOfferOnItsWayDoesNotHoldUpAMove() {
        tab.client.apply(state -> state.offer(DRAW));
        tab.client.apply(state -> state.drop(Move.drop(0)));

        assertThat(tab.sent)
                .endsWith(
                        new Request.Propose(1, 2, DRAW, Optional.of(0)),
                        new Request.Play(1, 3, Move.drop(0), Optional.of(0)));
    }

    @Test
    void theOneWhoOffersHearsOfARefusalAndMayNotPressAgain() {
        assertThat(tab.news(() -> sees(new Offer(DRAW, RED, false)))).isEqualTo("You offered a draw.");
        assertThat(tab.state().offered()).isEmpty();
        assertThat(tab.news(() -> sees(new Offer(DRAW, RED, true)))).isEqualTo("Bob declined the draw.");
        assertThat(tab.state().mayOffer(DRAW)).isFalse();
    }

    @Test
    void aTakeBackIsAnsweredOnceAndAnnounced() {
        assertThat(tab.news(() -> sees(new Offer(TAKE_BACK, YELLOW, false))))
                .isEqualTo("Bob asks to take a move back.");
        tab.client.apply(state -> state.respond(true));
        tab.client.apply(state -> state.respond(false));

        assertThat(tab.sent).endsWith(new Request.Respond(1, 2, TAKE_BACK, true, Optional.of(0)));
        assertThat(tab.news(() -> tab.sees(playing("4"), HOST))).isEqualTo("The move was taken back. Bob’s turn.");
    }

    @Test
    void aReactionIsShownOnceAndIsNotKeptForALineThatIsDown() {
        RoomState before = tab.state();
        Optional<Reaction> said = Optional.of(new Reaction(Reaction.Kind.OOPS, GUEST, 1));
        tab.sees(new Room(Terms.PLAIN, playing("44").current(), Tab.ANN, Optional.of(Tab.BOB), 0, said), HOST);
        assertThat(English.of(tab.words().reactionSince(before))).isEqualTo("Bob: 🙈 Oops!");
        assertThat(tab.words().reactionSince(tab.state()).isNone()).isTrue();

        tab.client.react(Reaction.Kind.THANKS);
        tab.reconnects().client.react(Reaction.Kind.OOPS);
        tab.sees(playing("44"), HOST);
        assertThat(tab.sent)
                .filteredOn(Request.React.class::isInstance)
                .containsExactly(new Request.React(Reaction.Kind.THANKS));
    }

    private void sees(Offer offer) {
        Room room = playing("44");
        tab.sees(room.with(room.current().with(Optional.of(offer))), HOST);
    }
}
