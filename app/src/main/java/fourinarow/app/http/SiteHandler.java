package fourinarow.app.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.CompressedContentFormat;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.http.content.HttpContent;
import org.eclipse.jetty.http.content.PreCompressedHttpContentFactory;
import org.eclipse.jetty.http.content.ResourceHttpContent;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.ResourceService;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.MemoryResource;
import org.jspecify.annotations.Nullable;

/**
 * Gives the site's files their cache and security headers, and has Jetty serve them from memory: it picks the encoding
 * and answers conditional requests. Any other request passes on.
 */
final class SiteHandler extends Handler.Wrapper {
    /** TeaVM's loader compiles Wasm and calls {@code new Function}. A worker has no DOM for that to harm. */
    private static final String WORKER_POLICY =
            "default-src 'none'; script-src 'self' 'unsafe-eval' 'wasm-unsafe-eval'; connect-src 'self'";

    private final ResourceService service = new ResourceService() {
        /** Jetty's error pages say {@code no-store}, which on a 304 would throw the browser's copy away. A 304 must also repeat {@code Vary}. */
        @Override
        protected void writeHttpError(Request request, Response response, Callback callback, int status) {
            response.setStatus(status);
            response.getHeaders().put(HttpHeader.VARY, HttpHeader.ACCEPT_ENCODING.asString());
            callback.succeeded();
        }
    };

    private final SiteFiles site;
    private final String pagePolicy;

    SiteHandler(SiteFiles site) throws IOException {
        this.site = site;
        pagePolicy = site.pagePolicy() + "; frame-ancestors 'none'";
        Map<String, HttpContent> contents = new HashMap<>();
        for (Map.Entry<String, byte[]> file : site.files().entrySet()) {
            contents.put(file.getKey(), new InMemory(file.getKey(), file.getValue()));
            // Once, and not for each visitor: a whole class may arrive together.
            byte[] gzipped = gzip(file.getValue());
            if (gzipped.length < file.getValue().length) {
                String name = file.getKey() + CompressedContentFormat.GZIP.getExtension();
                contents.put(name, new InMemory(name, gzipped));
            }
        }
        // The build brings Brotli copies of the largest files.
        List<CompressedContentFormat> formats = List.of(CompressedContentFormat.BR, CompressedContentFormat.GZIP);
        service.setEtags(true);
        service.setAcceptRanges(false);
        service.setPrecompressedFormats(formats);
        service.setHttpContentFactory(new PreCompressedHttpContentFactory(contents::get, formats));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        String path = Request.getPathInContext(request);
        String name = path.equals("/") ? SiteFiles.INDEX : path.substring(1);
        boolean reading = HttpMethod.GET.is(request.getMethod()) || HttpMethod.HEAD.is(request.getMethod());
        if (!reading || !site.files().containsKey(name)) {
            return super.handle(request, response, callback);
        }
        response.getHeaders()
                .put("Cache-Control", SiteFiles.isHashed(name) ? "public, max-age=31536000, immutable" : "no-cache")
                .put("Content-Security-Policy", name.startsWith("worker.") ? WORKER_POLICY : pagePolicy)
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "no-referrer");
        service.doGet(request, response, callback, service.getContent(name, request));
        return true;
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    /** A file known by its content and not by a date, so that all servers of one site agree on its tag. */
    private static final class InMemory extends HttpContent.Wrapper {
        private final HttpField tag;

        InMemory(String name, byte[] content) {
            super(new ResourceHttpContent(
                    new MemoryResource(URI.create("site:/" + name), content),
                    Objects.requireNonNullElse(MimeTypes.DEFAULTS.getMimeByExtension(name), "application/octet-stream"),
                    ByteBufferPool.SIZED_NON_POOLING));
            tag = new HttpField(HttpHeader.ETAG, "W/\"" + HexFormat.of().toHexDigits(Arrays.hashCode(content)) + '"');
        }

        @Override
        public HttpField getETag() {
            return tag;
        }

        @Override
        public String getETagValue() {
            return tag.getValue();
        }

        @Override
        public @Nullable HttpField getLastModified() {
            return null;
        }
    }
}
