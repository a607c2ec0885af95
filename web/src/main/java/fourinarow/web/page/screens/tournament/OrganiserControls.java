package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Socket;
import java.util.Optional;

/** Start, entry and an early end, and the dialog that renames or removes a player. */
final class OrganiserControls {
    private final Screen screen;
    private final TournamentClient client;
    /** The dialog whose new name is with the server. It stays open in case that is refused. */
    private Optional<Dialog> renaming = Optional.empty();

    OrganiserControls(Screen screen, TournamentClient client) {
        this.screen = screen;
        this.client = client;
        screen.part("start").onPress(() -> advance(Stage.RUNNING));
        screen.part("end").onPress(this::confirmEnding);
        screen.part("admit")
                .onPress(() -> client.ask(
                        new TournamentRequest.Admit(!client.state().tournament().open())));
    }

    void proceed() {
        FollowedTournament state = client.state();
        renaming.ifPresent(dialog -> {
            Message trouble = TournamentWords.trouble(state, Socket.isDeviceOnline());
            dialog.part("trouble").text(trouble);
            if (trouble.isNone() && state.feed().pending().isEmpty()) {
                renaming = Optional.empty();
                dialog.close();
            }
        });
    }

    void draw() {
        FollowedTournament state = client.state();
        TournamentState tournament = state.tournament();
        boolean waiting = state.stage() == Stage.WAITING;
        boolean enough = tournament.players() >= 2;
        screen.part("controls").show(tournament.organiser() && state.stage() != Stage.OVER);
        screen.part("start").show(waiting).enable(enough);
        screen.part("too-few").show(waiting && !enough);
        screen.part("end").show(!waiting).text(endLabel());
        screen.part("admit")
                .show(state.isPairingAhead())
                .text(say("tournament.admit").with("open", tournament.open()));
    }

    void edit(Standing row) {
        Dialog dialog = screen.dialog("entrant");
        dialog.onClose(() -> {
            renaming = Optional.empty();
            client.dismissSetback();
            screen.update();
        });
        dialog.part("title").text(row.name());
        dialog.part("name").set("value", row.name());
        dialog.view().on("submit", event -> {
            event.preventDefault();
            renaming = Optional.of(dialog);
            client.ask(new TournamentRequest.Rename(
                    row.player(), dialog.part("name").value().trim()));
        });
        dialog.part("remove").onPress(() -> {
            dialog.close();
            new Confirmation(
                            say("tournament.remove-question").with("name", row.name()),
                            say("tournament.remove-detail"),
                            say("cancel"),
                            say("tournament.remove"))
                    .ask(screen, () -> client.ask(new TournamentRequest.Remove(row.player())));
        });
    }

    private void confirmEnding() {
        boolean running = client.state().stage() == Stage.RUNNING;
        new Confirmation(
                        say("tournament.end-question"),
                        say("tournament.end-detail").with("running", running),
                        say("cancel"),
                        endLabel())
                .ask(screen, () -> advance(running ? Stage.FINISHING : Stage.OVER));
    }

    private Message endLabel() {
        return say("tournament.end").with("running", client.state().stage() == Stage.RUNNING);
    }

    private void advance(Stage stage) {
        client.ask(new TournamentRequest.Advance(stage));
        // The button is about to go.
        screen.focus(screen.part("headline"));
    }
}
