package fourinarow.web.page.navigation;

import fourinarow.play.Slugs;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Shows the screen that the address names. */
public final class Router {
    private final AddressBar bar = new AddressBar();
    private final View main = View.byId("main");
    private final Map<Address, Integer> scrolled = new HashMap<>();
    private @Nullable Function<Address, Screen> screens;
    private @Nullable Screen screen;

    public void start(Function<Address, Screen> screenAt) {
        screens = screenAt;
        // A gesture must never meet a button that is a frame behind the state.
        for (String gesture : List.of("pointerdown", "pointerup", "click", "keydown")) {
            Browser.intercept(gesture, event -> screen().drawIfDue());
        }
        Browser.on("keydown", event -> screen().hear(event));
        Browser.on("click", this::followLink);
        Browser.on("popstate", event -> comeBack());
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

    /** Goes where the player has asked to. Before another route, the screen may have a question. */
    public void follow(Address address) {
        if (address.route() == address().route()) {
            go(address);
        } else {
            screen().leave(() -> go(address));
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

    public void reopen() {
        show(Objects.requireNonNull(screens).apply(address()));
    }

    /** Changes the screen, and not the address. */
    public void show(Screen next) {
        if (screen != null) {
            screen.close();
        }
        screen = next;
        main.element().setScrollTop(0);
        main.clear().add(next.root());
        markSection(View.page());
        next.open();
    }

    void markSection(View links) {
        String section = Slugs.of(address().route().section());
        links.all("[data-route]")
                .forEach(link -> link.set("aria-current", link.get("data-route").equals(section) ? "page" : "false"));
    }

    private void comeBack() {
        noteScroll();
        bar.read();
        reopen();
        main.element().setScrollTop(scrolled.getOrDefault(address(), 0));
    }

    private void noteScroll() {
        scrolled.put(address(), main.element().getScrollTop());
    }

    private void followLink(UiEvent event) {
        new View(event.getTarget()).closest("a[href^='?'], a[href='./']").ifPresent(link -> {
            if (!event.isShortcut()) {
                event.preventDefault();
                follow(Address.of(link.get("href")));
            }
        });
    }
}
