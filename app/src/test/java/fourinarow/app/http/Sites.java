package fourinarow.app.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;

public final class Sites {
    static final String SCRIPT = "console.log('four');\n".repeat(100);
    static final String INDEX = """
            <meta http-equiv="Content-Security-Policy"
                  content="default-src 'self';">
            <meta name="online" content="">
            """;

    public static final SiteFiles SMALL = new SiteFiles(Map.of(
            "index.html", INDEX.getBytes(UTF_8),
            "page.1a2b3c4d.js", SCRIPT.getBytes(UTF_8),
            "worker.1a2b3c4d.js.br", "smaller".getBytes(UTF_8),
            "worker.1a2b3c4d.js", SCRIPT.getBytes(UTF_8)));

    private Sites() {}
}
