package fourinarow.web.page.screens.online;

import fourinarow.play.protocol.Reach;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import java.util.Optional;

/** A place to invite people to, on the site as they find it. */
public record Invitation(String site, Address place) {
    /** {@code server} is where friends find the site, if the server knows better than this page's own address. */
    public static Invitation to(Address place, Optional<String> server) {
        return new Invitation(server.orElse(Browser.address(Route.GAME.address().link())), place);
    }

    public String link() {
        return site + place.link();
    }

    public boolean reachesOthers() {
        return Reach.of(site) != Reach.THIS_DEVICE;
    }

    /** The address of its picture. There is none of a link that no phone could open. */
    public Optional<String> qr() {
        return reachesOthers()
                ? Optional.of(OnlineServer.path() + "/qr?" + Browser.withParameter("", "link", link()))
                : Optional.empty();
    }

    /** As little of the site's address as a browser needs. */
    public String typedSite() {
        return site.substring(site.indexOf("//") + 2, site.length() - (site.endsWith("/") ? 1 : 0));
    }
}
