package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Fields;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.JoinCode;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;

/** Takes a tournament's code, and leads to it. */
public final class CodeScreen extends Screen {
    private Message trouble = Message.NONE;
    private boolean asking;
    private boolean left;

    public CodeScreen(Page page) {
        super(page, "code");
        part("form").on("submit", event -> {
            event.preventDefault();
            JoinCode.parse(part("code").value()).ifPresentOrElse(this::ask, () -> fail(say("code.malformed")));
        });
        onClose(() -> left = true);
        focus(part("code"));
    }

    @Override
    protected void draw() {
        part("trouble").text(trouble);
        part("find").enable(!asking);
    }

    private void ask(JoinCode code) {
        if (!asking) {
            asking = true;
            trouble = Message.NONE;
            OnlineServer.get(JoinCode.PATH + code.letters(), this::hear);
            update();
        }
    }

    private void hear(int status, String answer) {
        asking = false;
        if (!left) {
            Fields.read(answer, fields -> fields.text("tournament"))
                    .ifPresentOrElse(
                            id -> page.router().swap(Route.TOURNAMENT.address(id)),
                            () -> fail(say("code.refused").with("status", Integer.toString(status))));
        }
    }

    private void fail(Message why) {
        trouble = why;
        focus(part("code"));
    }
}
