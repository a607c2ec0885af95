package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** Playing a friend by link, when nothing goes wrong. */
class OnlineIT extends OnlineTest {
    @Test
    void twoFriendsPlayAGameAndARematchAndBothReachHistory() {
        seatBoth(url());
        assertThat(ann.page()).hasTitle(Pattern.compile("Your turn"));
        assertThat(bob.page()).not().hasTitle(Pattern.compile("Your turn"));
        assertThat(ann.button("Undo").or(ann.button("Hint"))).hasCount(0);
        play("1212121");
        ann.awaitStatus("You win").press("Play again");
        bob.awaitStatus("Friend wants to play again").press("Play again");

        bob.awaitStatus("You are Red").drop("4");
        ann.awaitMoves("4").press("Resign");
        ann.page().getByRole(AriaRole.DIALOG).locator(ann.button("Resign")).click();
        bob.awaitStatus("You win. Friend resigned");
        assertThat(bob.page().locator(".series dd")).hasText(new String[] {"1", "0", "1"});
        assertThat(results(ann)).hasSize(2).isEqualTo(results(bob));
        ann.press("Review game").awaitMoves("4");
        assertThat(ann.page()).hasURL(Pattern.compile("review=\\w+-2"));
        assertThat(main(bob.goTo("Progress"))).containsText("Lost · Online · 7 moves");
        assertThat(main(ann.goTo("Progress"))).containsText("Resigned · Against Bob · 1 move");
    }

    @Test
    void theInvitationCanBeCopiedAndIsHonestAboutLoopback() throws Exception {
        GamePage host = blank(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
        invite(host, url(), "Go second");
        assertThat(ann.page().getByText("Only this computer can open")).isVisible();
        ann.press("Copy").page().getByText("Link copied").waitFor();
        assertThat(ann.page().evaluate("() => navigator.clipboard.readText()")).isEqualTo(link);
        assertThat(ann.page().getByAltText("QR code")).isHidden();

        ann.page().getByLabel("Your name").fill("Ann");
        GamePage friend = blank(phone()).visit(link + ".");
        assertThat(main(friend)).containsText("Ann invites you to play");
        assertThat(main(friend)).containsText("You play red");

        ann.press("Cancel invitation").press("Keep it");
        assertThat(friend.reload().button("Join")).isVisible();
        ann.press("Cancel invitation").part("confirm").click();
        ann.button("Play").waitFor();
        assertThat(ann.button("Continue")).isHidden();
        assertThat(main(friend)).containsText("This game can’t be found");
    }

    @Test
    void onAPlainHttpNetworkWithNoClipboardAndSharingCancelledAllStillPlays() throws Exception {
        GamePage host = blank(phone());
        host.page().addInitScript("""
                document.execCommand = () => false;
                navigator.share = data => Promise.reject(new DOMException(window.shared = data.url, 'AbortError'));""");
        invite(host, url().replace("127.0.0.1", "lan.test"));
        assertThat(ann.page().getByText("only on your own network")).isVisible();
        assertThat(scan(ann.page().getByAltText("QR code"))).isEqualTo(link);
        assertThat(ann.press("Share").page().evaluate("() => window.shared")).isEqualTo(link);
        ann.press("Copy").page().getByText("The link is selected").waitFor();
        assertThat(invitation().evaluate("e => e.value.slice(e.selectionStart, e.selectionEnd)"))
                .isEqualTo(link);
        join(phone(), "");
        play("44");
    }

    @Test
    void continueFindsAnOnlineGameAndPlayNeverDiscardsIt() {
        seatBoth(url());
        play("44");
        ann.press("New game").start("2 Players").drop("1").press("New game");
        ann.awaitMoves("1").start("Online");
        invitation().waitFor();

        assertThat(ann.visit(url()).part("saved")).hasText("Online · invitation");
        assertThat(ann.part("games").locator("button"))
                .containsText(new String[] {"Bob Your turn", "2 Players 1 move"});
        ann.press("Bob Your turn").awaitMoves("44");
        bob.visit(url()).awaitMoves("44").press("Continue").button("Resign").waitFor();
        play("53");
    }

    @Test
    void backAndNewGameInARoomLeadToTheSetUpPanelEvenFromAnInvitation() {
        seatBoth(url());
        bob.page().goBack();
        assertThat(bob.button("Play")).isVisible();

        bob.start("2 Players").drop("1").goTo("Settings").goTo("Game").awaitMoves("1");
        bob.press("New game").press("Friend Their turn").button("Resign").waitFor();
        assertThat(bob.press("New game").button("Play")).isVisible();
    }

    private static String scan(Locator picture) throws Exception {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(picture.screenshot()));
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, image.getHeight(), pixels))))
                .getText();
    }
}
