package fourinarow.web.page.navigation;

import fourinarow.web.page.dom.Browser;
import java.util.Optional;

/** A place in the site: the query of its link, without the question mark. Parameters may go on in a fragment, which no server sees. */
public record Address(String query) {
    public static Address of(String link) {
        return new Address(link.startsWith("?") ? link.substring(1) : "");
    }

    public Route route() {
        for (Route route : Route.values()) {
            if (route != Route.GAME && parameter(route.parameter).isPresent()) {
                return route;
            }
        }
        return Route.GAME;
    }

    /** What follows the route's own parameter. */
    public String value() {
        return parameter(route().parameter).orElse("");
    }

    public Optional<String> parameter(String name) {
        int fragment = query.indexOf('#');
        return Optional.ofNullable(Browser.parameter(query.substring(fragment + 1), name))
                .or(() -> Optional.ofNullable(Browser.parameter(query.substring(0, Math.max(0, fragment)), name)));
    }

    /** Empty unless the parameter is a whole number. */
    public Optional<Integer> number(String name) {
        try {
            return parameter(name).map(Integer::parseInt);
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    /** Takes no {@code Object}: calling {@code toString} on one would bring that of every record into the page. */
    public Address with(String name, String value) {
        int open = query.indexOf('#') + 1;
        return new Address(query.substring(0, open) + Browser.withParameter(query.substring(open), name, value));
    }

    /** All parameters that are added to it go into its fragment. */
    public Address withFragment() {
        return new Address(query + "#");
    }

    public Address with(String name, int value) {
        return with(name, Integer.toString(value));
    }

    public Address withIf(boolean wanted, String name, String value) {
        return wanted ? with(name, value) : this;
    }

    public Address withAny(String name, Optional<String> value) {
        return value.map(present -> with(name, present)).orElse(this);
    }

    /** Relative to the page. */
    public String link() {
        return query.isEmpty() ? "./" : "?" + query;
    }
}
