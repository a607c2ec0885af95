package fourinarow.web.page.widgets;

import fourinarow.play.messages.Message;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;

/** Says why an address has nothing to show. Its template has a part for the {@code cause}, and a way on. */
public final class DeadEndScreen extends Screen {
    private final Message cause;

    public DeadEndScreen(Page page, String template, Message cause) {
        super(page, template);
        this.cause = cause;
    }

    @Override
    protected void draw() {
        part("cause").text(cause);
        narrate(cause);
    }
}
