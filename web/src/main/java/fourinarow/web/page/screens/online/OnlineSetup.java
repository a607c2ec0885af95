package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.online.OnlineChoices;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.online.TermsWords;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Terms;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import java.util.function.Supplier;

/** The online parts of the home screen: the terms of the next invitation, and the ways to earlier ones. */
public final class OnlineSetup {
    private final Screen screen;
    private final Page page;
    private final Supplier<Start> start;

    /** {@code start} is that of the invitation's games. */
    public OnlineSetup(Screen screen, Supplier<Start> start) {
        this.screen = screen;
        this.start = start;
        page = screen.page();

        screen.part("choose-terms").onPress(this::chooseTerms);
        screen.part("tournament").show(isHome());
        screen.part("join").show(isHome());
        if (isHome()) {
            WayBack.toTournament(screen);
        }
    }

    public void draw() {
        boolean any = isHome()
                && !(page.seats().held().isEmpty() && page.entries().own().isEmpty());
        screen.part("rooms").show(any);
        screen.part("choose-terms").text(title());
        Message about = TermsWords.ofClockAndStart(terms()).or(any ? Message.NONE : say("setup.play-a-friend"));
        screen.part("terms").text(about);
    }

    public void invite(Side side) {
        SavedSeat seat = page.seats().host(side, terms());
        page.router().go(Route.ROOM.address(seat.room()));
    }

    private boolean isHome() {
        return OnlineServer.exists() && start.get().isEmpty();
    }

    private boolean allowsFairStart() {
        return start.get().equals(Start.EMPTY);
    }

    private Message title() {
        return allowsFairStart() ? say("terms.choose") : say("terms.clock");
    }

    private Terms terms() {
        return OnlineChoices.in(page.store()).terms(start.get());
    }

    private void chooseTerms() {
        OnlineChoices last = OnlineChoices.in(page.store());
        Dialog dialog = screen.dialog("terms");
        dialog.part("title").text(title());
        for (Pace pace : Pace.values()) {
            View choice = dialog.part("paces").add(View.create("pace"));
            choice.find("input").set("value", Slugs.of(pace)).check(pace == last.pace());
            choice.find("span").text(TermsWords.pace(pace));
        }
        View fair = dialog.part("fair");
        fair.check(last.fair());
        dialog.part("start").show(allowsFairStart());
        Runnable explain = () -> dialog.part("about").text(TermsWords.about(terms().pace()));
        explain.run();
        dialog.view().on("change", event -> {
            last.withTerms(dialog.view().chosen("pace", Pace.values()), fair.isChecked())
                    .save(page.store());
            explain.run();
        });
    }
}
