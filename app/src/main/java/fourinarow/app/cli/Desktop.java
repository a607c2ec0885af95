package fourinarow.app.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;

/** What differs between Windows, macOS and the other systems. */
final class Desktop {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

    private Desktop() {}

    /** Where the system wants this program to keep the user's data. */
    static Path dataFolder() {
        Path home = Path.of(System.getProperty("user.home"));
        Path all = WINDOWS
                ? folder("LOCALAPPDATA", home.resolve("AppData/Local"))
                : MAC
                        ? home.resolve("Library/Application Support")
                        : folder("XDG_DATA_HOME", home.resolve(".local/share"));
        return all.resolve("four-in-a-row");
    }

    /** Opens a URL in the user's browser; false if there is none. */
    static boolean browse(String url) {
        // With no display, xdg-open would start a text browser in this terminal.
        if (!WINDOWS
                && !MAC
                && variable("DISPLAY").isEmpty()
                && variable("WAYLAND_DISPLAY").isEmpty()) {
            return false;
        }
        List<String> command = WINDOWS
                ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
                : List.of(MAC ? "open" : "xdg-open", url);
        try {
            new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static Path folder(String name, Path otherwise) {
        return variable(name).isEmpty() ? otherwise : Path.of(variable(name));
    }

    private static String variable(String name) {
        return System.getenv().getOrDefault(name, "");
    }
}
