package fourinarow.web.page.screens.review;

import fourinarow.play.messages.Message;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;

/** Says why an address has no game to review. */
final class NoReviewScreen extends Screen {
    private final Message cause;

    NoReviewScreen(Page page, Message cause) {
        super(page, "no-review");
        this.cause = cause;
    }

    @Override
    protected void draw() {
        part("cause").text(cause);
    }
}
