package fourinarow.web.page.navigation;

import fourinarow.web.page.dom.Browser;
import java.util.Optional;

/** A place in the site: the query of its link, without the question mark. */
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
        return Optional.ofNullable(Browser.parameter(query, name));
    }

    /** Empty unless the parameter is a whole number. */
    public Optional<Integer> number(String name) {
        try {
            return parameter(name).map(Integer::parseInt);
        } catch (NumberFormatException notANumber) {
            return Optional.empty();
        }
    }

    public Address with(String name, Object value) {
        return new Address(Browser.withParameter(query, name, value.toString()));
    }

    public Address withIf(boolean wanted, String name, Object value) {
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
