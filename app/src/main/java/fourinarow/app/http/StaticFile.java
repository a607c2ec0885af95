package fourinarow.app.http;

import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;

/** Answers the requests for one file of the site, from memory. */
final class StaticFile implements Handler {
    /** TeaVM's loader compiles Wasm and calls {@code new Function}. A worker has no DOM for that to harm. */
    private static final String WORKER_POLICY =
            "default-src 'none'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'; connect-src 'self'";

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "txt", "text/plain; charset=utf-8",
            "json", "application/json",
            "webmanifest", "application/manifest+json",
            "wasm", "application/wasm",
            "svg", "image/svg+xml",
            "png", "image/png");

    private final byte[] plain;
    private final byte[] gzipped;
    private final String tag;
    private final Map<String, String> headers;

    StaticFile(String name, byte[] content, String pagePolicy) {
        plain = content;
        gzipped = gzip(content);
        tag = checksum(content);
        String extension = name.substring(name.lastIndexOf('.') + 1);
        headers = Map.of(
                Header.CONTENT_TYPE,
                TYPES.getOrDefault(extension, "application/octet-stream"),
                Header.CACHE_CONTROL,
                SiteFiles.isHashed(name) ? "public, max-age=31536000, immutable" : "no-cache",
                Header.ETAG,
                "W/" + tag,
                Header.VARY,
                Header.ACCEPT_ENCODING,
                Header.CONTENT_SECURITY_POLICY,
                name.startsWith("worker.") ? WORKER_POLICY : pagePolicy + "; frame-ancestors 'none'",
                Header.X_CONTENT_TYPE_OPTIONS,
                "nosniff",
                Header.REFERRER_POLICY,
                "no-referrer");
    }

    @Override
    public void handle(Context context) throws IOException {
        headers.forEach(context::header);
        if (requestHeader(context, Header.IF_NONE_MATCH).contains(tag)) {
            context.status(HttpStatus.NOT_MODIFIED);
            return;
        }
        byte[] body = plain;
        if (gzipped.length < plain.length
                && requestHeader(context, Header.ACCEPT_ENCODING).contains("gzip")) {
            context.header(Header.CONTENT_ENCODING, "gzip");
            body = gzipped;
        }
        context.res().setContentLength(body.length);
        context.res().getOutputStream().write(body);
    }

    private static String requestHeader(Context context, String name) {
        return Objects.requireNonNullElse(context.header(name), "");
    }

    private static byte[] gzip(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return '"' + Long.toHexString(crc.getValue()) + '"';
    }
}
