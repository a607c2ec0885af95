package fourinarow.web.page.screens.online;

import fourinarow.play.board.Scene;
import fourinarow.play.online.Pass;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;
import java.util.function.BiConsumer;

/** A link to each of some rooms, with its board and how it stands. */
final class RoomList {
    private final View root;
    private final String template;
    private final BiConsumer<View, Pass> fill;
    private List<Pass> shown = List.of();

    RoomList(View root, String template, BiConsumer<View, Pass> fill) {
        this.root = root;
        this.template = template;
        this.fill = fill;
    }

    void show(List<Pass> passes) {
        root.show(!passes.isEmpty());
        if (passes.equals(shown)) {
            return;
        }
        shown = passes;
        // News from the server must not take the keyboard's place in the list away.
        List<View> focused = root.all("a:focus");
        root.clear();
        for (Pass pass : passes) {
            View entry = root.add(View.create(template));
            String address = Route.ROOM.address(pass.room()).link();
            View link = entry.find("a").set("href", address).flag("data-awaits", pass.awaitsPlayer());
            new BoardView(entry.part("diagram")).show(Scene.of(pass.game()));
            fill.accept(entry, pass);
            if (!focused.isEmpty() && focused.get(0).get("href").equals(address)) {
                link.focus();
            }
        }
    }
}
