package fourinarow.web.page.navigation;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a visit open for the address, and shows its screen. */
public final class Router {
    private final AddressBar bar = new AddressBar();
    private final View main = View.byId("main");
    private final Map<Address, Integer> scrolled = new HashMap<>();
    private @Nullable Function<Address, Visit> visits;
    private @Nullable Visit visit;
    private @Nullable Screen screen;
    private Address game = Route.GAME.address();

    public void start(Function<Address, Visit> visitAt) {
        visits = visitAt;
        // A gesture must never meet a button that is a frame behind the state.
        for (String gesture : List.of("pointerdown", "pointerup", "click", "keydown")) {
            Browser.intercept(gesture, event -> {
                View.page().set("data-gesture", gesture);
                screen().drawIfDue();
            });
        }
        Browser.on("keydown", event -> screen().hear(event));
        Browser.on("click", this::followLink);
        Browser.on("click", event -> visit().pressed());
        Browser.on("popstate", event -> comeBack());
        Browser.on("beforeunload", event -> {
            if (visit().hasRunningClock()) {
                event.preventDefault();
            }
        });
        reopen();
    }

    public Address address() {
        return bar.address();
    }

    public Screen screen() {
        return Objects.requireNonNull(screen);
    }

    /** Opens an address, as a step that Back undoes. */
    public void go(Address address) {
        noteScroll();
        bar.change(address, true);
        reopen();
    }

    /** Goes where the player has asked to, once they know what they are leaving. */
    public void follow(Address address) {
        if (costsTime(address)) {
            askBefore(() -> go(address));
        } else {
            go(address);
        }
    }

    /** Opens an address in this one's place, so that Back does not return here. */
    public void swap(Address address) {
        note(address);
        reopen();
    }

    /** Keeps the address up to date with the screen, adding no step. */
    public void note(Address address) {
        bar.change(address, false);
    }

    /** For a game: Back leads to the set-up panel, however the player came here. */
    public void keepPanelBehind() {
        bar.keepBehind(Route.GAME.address());
    }

    /** Where Back leads. */
    public Address behind() {
        return bar.behind();
    }

    /** Says where the links to the game lead. */
    public void setGame(Address address) {
        game = address;
    }

    /** Makes the screen again. */
    public void reopen() {
        // Read first: once the screen has changed, touching this costs a layout.
        boolean isScrolled = main.element().getScrollTop() > 0;
        if (screen != null) {
            screen.close();
        }
        if (visit == null || !visit.covers(address())) {
            Optional.ofNullable(visit).ifPresent(Visit::close);
            visit = Objects.requireNonNull(visits).apply(address());
        }
        screen = visit.screen();
        main.clear();
        if (isScrolled) {
            main.element().setScrollTop(0);
        }
        main.add(screen.root());
        markSection(View.page());
        screen.open();
    }

    /** The saves, the date or the network may have changed. */
    public void refresh() {
        visit().wake();
        screen().refresh();
    }

    void markSection(View links) {
        String section = Slugs.of(address().route().section());
        links.all("[data-route]")
                .forEach(link -> link.set("aria-current", link.get("data-route").equals(section) ? "page" : "false"));
    }

    private Visit visit() {
        return Objects.requireNonNull(visit);
    }

    private boolean costsTime(Address next) {
        return visit().hasRunningClock() && !visit().covers(next);
    }

    private void askBefore(Runnable leaving) {
        // Whoever stays wants the board, not the menu that led here.
        Dialog.removeAll();
        screen().root().focus();
        new Confirmation(
                        say("room.leave-question"),
                        say("room.leave-detail"),
                        say("room.keep-playing"),
                        say("room.leave"))
                .ask(screen(), leaving);
    }

    private void comeBack() {
        Address left = address();
        noteScroll();
        bar.read();
        Address wanted = address();
        if (costsTime(wanted)) {
            // A browser does not let Back be refused, so the step is taken again.
            bar.change(left, true);
            askBefore(() -> swap(wanted));
        } else {
            reopen();
            int top = scrolled.getOrDefault(wanted, 0);
            // What is out of sight has only a guessed height, unless it is laid out.
            screen().root().flag("data-laid-out", top > 0);
            main.element().setScrollTop(top);
        }
    }

    /** Whether the player has scrolled here before, so that the screen must have its whole height at once. */
    public boolean wasScrolled() {
        return scrolled.getOrDefault(address(), 0) > 0;
    }

    private void noteScroll() {
        scrolled.put(address(), main.element().getScrollTop());
    }

    private void followLink(UiEvent event) {
        new View(event.getTarget()).closest("a[href^='?'], a[href='./']").ifPresent(link -> {
            if (!event.isShortcut()) {
                event.preventDefault();
                follow(link.get("href").equals("./") ? game : Address.of(link.get("href")));
            }
        });
    }
}
