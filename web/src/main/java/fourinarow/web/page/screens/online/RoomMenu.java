package fourinarow.web.page.screens.online;

import fourinarow.play.Slugs;
import fourinarow.play.online.OnlineChoices;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.save.Store;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;

/** What a player can say or offer, and what they want to hear of. */
final class RoomMenu {
    private final RoomClient client;
    private final Dialog dialog;

    RoomMenu(Screen screen, RoomClient client, Runnable closed) {
        this.client = client;
        dialog = screen.dialog("room-menu");
        dialog.onClose(closed);
        for (Reaction.Kind kind : Reaction.Kind.values()) {
            View button = dialog.part("reactions").add(View.create("reaction"));
            button.text(OnlineWords.reaction(kind)).onPress(() -> {
                client.react(kind);
                dialog.close();
            });
        }
        for (Offer.Kind kind : Offer.Kind.values()) {
            dialog.part(Slugs.of(kind)).onPress(() -> {
                client.apply(state -> state.offer(kind));
                dialog.close();
            });
        }
        Store store = screen.page().store();
        View shown = dialog.part("show-reactions");
        shown.set("aria-pressed", OnlineChoices.in(store).reactions()).onPress(() -> {
            OnlineChoices choices = OnlineChoices.in(store);
            choices.withReactions(!choices.reactions()).save(store);
            shown.set("aria-pressed", !choices.reactions());
        });
        if (client.state().room().terms().tournament().isEmpty()) {
            new Alerts(screen.page()).offerIn(dialog.part("switches"));
        } else {
            dialog.part("take-back").show(false);
        }
    }

    /** The game goes on behind it. */
    void draw() {
        RoomState state = client.state();
        dialog.part("reactions").all("button").forEach(button -> button.enable(state.mayReact()));
        dialog.part("offers").show(state.room().inPlay());
        for (Offer.Kind kind : Offer.Kind.values()) {
            dialog.part(Slugs.of(kind)).enable(state.mayOffer(kind));
        }
    }
}
