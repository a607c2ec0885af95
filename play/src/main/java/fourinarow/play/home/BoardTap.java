package fourinarow.play.home;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Rules;
import fourinarow.play.match.Setup;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** What a tap on the first screen's board does. */
public enum BoardTap {
    /** Starts a game with that disc. */
    DROPS,
    /** Starts a game in which the first disc is not the player's to choose. */
    STARTS,
    CONTINUES,
    NOTHING;

    /** {@code saved} is the game that the board shows, if it shows one. */
    public static BoardTap of(Setup setup, Rules rules, Optional<Unfinished.Item> saved) {
        if (saved.filter(item -> item.game().length() > 0).isPresent()) {
            return CONTINUES;
        }
        return switch (setup.mode()) {
            case COMPUTER -> setup.goFirst() ? DROPS : STARTS;
            case TWO_PLAYERS -> setup.fairStart() && rules.isClassic() ? STARTS : DROPS;
            case ONLINE -> NOTHING;
        };
    }

    public Message caption(boolean touch) {
        return this == NOTHING
                ? Message.NONE
                : say("setup.tap").with("does", this).with("touch", touch);
    }
}
