package fourinarow.app.online.qr;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QrTextTest {
    private static final String ADDRESS = "http://192.168.100.105:4242/";
    private static final int CELL = 4;

    @ParameterizedTest
    @CsvSource({"UTF-8, 17", "US-ASCII, 33"})
    void aScannerReadsWhatATerminalShows(Charset charset, int height) throws Exception {
        List<String> lines = QrText.lines(ADDRESS, charset);
        int[] pixels = lines.stream()
                .flatMapToInt(line -> IntStream.range(0, 2 * CELL).flatMap(y -> shown(line, y < CELL ? '▀' : '▄')))
                .toArray();
        int width = pixels.length / (2 * CELL * height);
        BinaryBitmap screen =
                new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, 2 * CELL * height, pixels)));

        assertThat(lines).hasSize(height).allMatch(charset.newEncoder()::canEncode);
        assertThat(width / CELL).isLessThanOrEqualTo(80);
        assertThat(new QRCodeReader().decode(screen).getText()).isEqualTo(ADDRESS);
    }

    /** One row of a line's pixels, in the half of its cells that this block fills. */
    private static IntStream shown(String line, char half) {
        return Pattern.compile("48;5;(\\d+)m([^\\e]*)")
                .matcher(line)
                .results()
                .flatMapToInt(run -> run.group(2)
                        .chars()
                        .map(glyph -> run.group(1).equals("16") || glyph == half || glyph == '█' ? 0 : 0xffffff))
                .flatMap(colour -> IntStream.generate(() -> colour).limit(CELL));
    }
}
