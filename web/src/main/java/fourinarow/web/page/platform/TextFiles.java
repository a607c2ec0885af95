package fourinarow.web.page.platform;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.dom.html.HTMLElement;

/** Text files on the player's device. */
public final class TextFiles {

    private TextFiles() {}

    /** Opens the device's file picker for a file input. */
    public static void choose(View input) {
        input.element().click();
    }

    /** A file that is larger than the limit is not read at all. */
    public static void onChosen(
            View input, int mostBytes, Consumer<String> read, Runnable tooLarge, Runnable unreadable) {
        input.on("change", event -> read(input.element(), mostBytes, read::accept, tooLarge::run, unreadable::run));
    }

    @JSBody(
            params = {"name", "type", "text"},
            script = """
                    var link = document.createElement('a');
                    link.href = URL.createObjectURL(new Blob([text], {type: type}));
                    link.download = name;
                    link.click();
                    setTimeout(() => URL.revokeObjectURL(link.href), 60000);""")
    public static native void download(String name, String type, String text);

    /** The local date, as {@code 2026-12-25}. */
    @JSBody(script = "return new Date(Date.now() - 60000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10);")
    public static native String today();

    // Emptying the input lets the same file be chosen twice.
    @JSBody(
            params = {"input", "mostBytes", "read", "tooLarge", "failed"},
            script = """
                    var file = input.files[0];
                    if (!file) return;
                    var reader = new FileReader();
                    reader.onload = () => read(reader.result);
                    reader.onerror = () => failed();
                    if (file.size > mostBytes) tooLarge();
                    else reader.readAsText(file);
                    input.value = '';""")
    private static native void read(
            HTMLElement input, int mostBytes, Browser.Text read, TimerHandler tooLarge, TimerHandler failed);
}
