package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Round;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import java.util.Optional;

/** The buttons of an online game and of its results. An offer's two answers take the place of the others. */
final class RoomButtons {
    /** A press that was meant for the button whose place an offer has just taken must not accept it. */
    private static final int NOTICED_MILLIS = 700;

    private final Screen screen;
    private final RoomClient client;
    private final Runnable focusBoard;
    private Optional<RoomMenu> menu = Optional.empty();
    private boolean asking;

    RoomButtons(Screen screen, RoomClient client, Runnable focusBoard) {
        this.screen = screen;
        this.client = client;
        this.focusBoard = focusBoard;
        refill(".actions", "room-actions");
        refill(".ways-on", "room-ending");
        screen.part("resign").onPress(this::confirmResignation);
        screen.part("more").onPress(this::openMenu);
        screen.part("accept").onPress(() -> client.apply(state -> state.respond(true)));
        screen.part("decline").onPress(() -> client.apply(state -> state.respond(false)));
        screen.part("react").onPress(this::openMenu);
        screen.part("review").onPress(this::review);
        screen.part("again").onPress(() -> client.apply(RoomState::rematch));
        RoomVisit.offerNewGame(screen);
    }

    void draw() {
        RoomState state = client.state();
        Round round = state.room().current();
        boolean seated = state.seat().isPresent();
        boolean asked = state.offered().isPresent();
        if (asked != asking && !screen.root().all(".actions :focus").isEmpty()) {
            focusBoard.run();
        }
        if (asked && !asking) {
            View accept = screen.part("accept").enable(false);
            screen.after(NOTICED_MILLIS, () -> accept.enable(true));
        }
        asking = asked;
        menu.ifPresent(RoomMenu::draw);
        state.offered()
                .ifPresent(
                        offer -> screen.part("accept").text(say("room.accept").with("kind", offer.kind())));
        screen.part("accept").show(asked);
        screen.part("decline").show(asked);
        screen.part("leave").show(!asked);
        screen.part("resign").show(seated && !asked).enable(state.mayResign());
        screen.part("more").show(seated && !asked);
        screen.part("react").show(seated);
        screen.part("again").show(seated && state.room().allowsRematch()).enable(state.mayAskForRematch());
        screen.part("review").show(round.outcome().isPresent() && round.start().playedIn(round.game()) > 0);
    }

    private void refill(String selector, String template) {
        View row = screen.root().find(selector).clear();
        View.create(template).all("button").forEach(row::add);
    }

    private void openMenu() {
        menu = Optional.of(new RoomMenu(screen, client, () -> {
            menu = Optional.empty();
            if (client.state().room().inPlay()) {
                focusBoard.run();
            }
        }));
    }

    /** A watcher's game is not in History, so it opens by its moves. */
    private void review() {
        Round round = client.state().room().current();
        boolean seated = client.state().seat().isPresent();
        screen.page()
                .router()
                .go(seated ? Route.REVIEW.address(client.resultId()) : Links.review(round.game(), round.start()));
    }

    private void confirmResignation() {
        int round = client.state().room().round();
        Message detail = client.countdown().isTimed() ? say("room.resign-timed") : say("room.resign-detail");
        new Confirmation(say("room.resign-question"), detail, say("room.keep-playing"), say("room.resign"))
                .ask(screen, () -> client.apply(state -> state.resign(round)));
    }
}
