package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** What a command did, run in this JVM. */
public record Run(int status, List<String> out, List<String> err) {
    public static Run of(String... arguments) {
        return reading("", arguments);
    }

    public static Run reading(String input, String... arguments) {
        return reading(new ByteArrayInputStream(input.getBytes(UTF_8)), arguments);
    }

    public static Run reading(InputStream input, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream usual = System.in;
        System.setIn(input);
        try {
            int status = Four.commandLine()
                    .setOut(new PrintWriter(out, true))
                    .setErr(new PrintWriter(err, true))
                    .execute(arguments);
            return new Run(
                    status,
                    out.toString().lines().toList(),
                    err.toString().lines().toList());
        } finally {
            System.setIn(usual);
        }
    }
}
