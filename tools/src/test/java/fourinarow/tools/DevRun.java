package fourinarow.tools;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** What a tool did, run in this JVM. */
public record DevRun(int status, List<String> out, List<String> err) {
    public static DevRun of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Dev.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new DevRun(
                status, out.toString().lines().toList(), err.toString().lines().toList());
    }
}
