package fourinarow.app.online.qr;

import fourinarow.app.online.origin.Origins;
import fourinarow.play.protocol.Token;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.nayuki.qrcodegen.QrCode;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws an invitation as a QR code, which spares the page an encoder. It draws no link to anywhere else. */
public final class QrPicture implements Handler {
    private static final Pattern INVITATION =
            Pattern.compile("(?<origin>https?://[^/?#]{1,260})/[^?#]{0,200}\\?(room|tournament)=(?<id>.*)");

    /** Scanners need this many light modules around the code. */
    static final int MARGIN = 4;

    private final Origins origins;

    public QrPicture(Origins origins) {
        this.origins = origins;
    }

    @Override
    public void handle(Context context) {
        Matcher link = INVITATION.matcher(Objects.requireNonNullElse(context.queryParam("link"), ""));
        if (!link.matches()
                || !Token.ROOM.fits(link.group("id"))
                || !origins.isOwn(link.group("origin"), context.header(Header.HOST))) {
            throw new BadRequestResponse("not an invitation to this server");
        }
        context.contentType("image/svg+xml")
                .header(Header.CACHE_CONTROL, "private, max-age=86400")
                .result(svg(QrCode.encodeText(link.group(), QrCode.Ecc.MEDIUM)));
    }

    private static String svg(QrCode code) {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    path.append("M" + (x + MARGIN) + " " + (y + MARGIN) + "h1v1h-1z");
                }
            }
        }
        return """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">
                <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%2$s" fill="#0a1538"/></svg>
                """.formatted(code.size + 2 * MARGIN, path);
    }
}
