package fourinarow.app.online.qr;

import io.nayuki.qrcodegen.QrCode;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Draws an address as a QR code for a terminal. It is black on white whatever the theme, since scanners want that. */
public final class QrText {
    /** By which of two modules are dark: none, the upper, the lower, both. */
    private static final String HALVES = " ▀▄█";

    private static final String BLACK_ON_WHITE = "\033[38;5;16;48;5;231m";
    private static final String ON_BLACK = "\033[48;5;16m";
    private static final String ON_WHITE = "\033[48;5;231m";
    private static final String RESET = "\033[0m";

    private QrText() {}

    /** Where the terminal's charset has no half blocks, it is made of spaces and twice as large. */
    public static List<String> lines(String address, Charset charset) {
        QrCode code = QrCode.encodeText(address, QrCode.Ecc.LOW);
        boolean small = charset.newEncoder().canEncode(HALVES);
        List<String> lines = new ArrayList<>();
        for (int y = -QrPicture.MARGIN; y < code.size + QrPicture.MARGIN; y += small ? 2 : 1) {
            StringBuilder line = new StringBuilder(BLACK_ON_WHITE);
            for (int x = -QrPicture.MARGIN; x < code.size + QrPicture.MARGIN; x++) {
                if (small) {
                    line.append(HALVES.charAt((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)));
                } else {
                    line.append(code.getModule(x, y) ? ON_BLACK : ON_WHITE).append("  ");
                }
            }
            lines.add(line + RESET);
        }
        return lines;
    }
}
