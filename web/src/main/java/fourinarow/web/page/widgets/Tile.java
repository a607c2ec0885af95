package fourinarow.web.page.widgets;

import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;

/** A link to something that is worked through, with a bar for how far. */
public final class Tile {
    private Tile() {}

    public static View add(View host, Address address, Message name) {
        View tile = host.add(View.create("series")).set("href", address.link());
        tile.part("name").text(name);
        return tile;
    }

    public static View show(View tile, Message count, int done, int all) {
        tile.part("count").text(count);
        return tile.style("--solved", done).style("--all", all);
    }
}
