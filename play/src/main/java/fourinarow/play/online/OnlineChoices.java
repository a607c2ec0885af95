package fourinarow.play.online;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/**
 * The terms of the player's next invitation, and what they want to hear of.
 *
 * @param alerts whether a notification and the app's badge tell of their turn
 */
public record OnlineChoices(Pace pace, boolean fair, boolean reactions, boolean alerts) {
    public static final Format<OnlineChoices> FORMAT = new Format<>(
            "online",
            choices -> choices.pace
                    .addTo(new JsonObject())
                    .add("fair", choices.fair)
                    .add("reactions", choices.reactions)
                    .add("alerts", choices.alerts),
            (id, fields) -> new OnlineChoices(
                    Pace.in(fields), fields.flag("fair"), fields.flag("reactions"), fields.flag("alerts")));

    private static final String ID = "own";

    public static OnlineChoices in(Store store) {
        return store.read(FORMAT, ID).orElse(new OnlineChoices(Pace.UNTIMED, false, true, false));
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    /** Only a classic game from the empty board can have a fair start. */
    public Terms terms(Start start) {
        return new Terms(pace, fair && start.equals(Start.EMPTY), start);
    }

    public OnlineChoices withTerms(Pace chosen, boolean fairStart) {
        return new OnlineChoices(chosen, fairStart, reactions, alerts);
    }

    public OnlineChoices withReactions(boolean shown) {
        return new OnlineChoices(pace, fair, shown, alerts);
    }

    public OnlineChoices withAlerts(boolean wanted) {
        return new OnlineChoices(pace, fair, reactions, wanted);
    }
}
