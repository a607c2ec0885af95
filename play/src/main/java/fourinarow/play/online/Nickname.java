package fourinarow.play.online;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** The name that the player last gave in a room, for the next one. */
public final class Nickname {
    public static final Format<String> FORMAT =
            new Format<>("nickname", name -> new JsonObject().add("name", name), (id, fields) -> fields.text("name"));

    private static final String ID = "own";

    private Nickname() {}

    public static String in(Store store) {
        return store.read(FORMAT, ID).orElse("");
    }

    public static void save(Store store, String name) {
        store.write(FORMAT, ID, name);
    }
}
