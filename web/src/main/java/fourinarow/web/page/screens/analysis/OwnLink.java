package fourinarow.web.page.screens.analysis;

import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.Walk;
import fourinarow.play.game.Start;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.widgets.NamedSeries;
import java.util.Optional;

/** One of the game's own links, as it was pasted. Some name their moves, and others a game or a puzzle that is kept here. */
record OwnLink(Address address, boolean toThisSite) {
    /** Empty unless the text has exactly one query, and that names a screen or a game. */
    static Optional<OwnLink> in(String text) {
        int start = text.indexOf('?');
        if (start < 0 || start != text.lastIndexOf('?')) {
            return Optional.empty();
        }
        int end = start + 1;
        // A link of ours has no bracket, and a full stop only after a game's name. The sentence around one may.
        while (end < text.length() && text.charAt(end) > ' ' && ",!#)>\"".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        while (text.charAt(end - 1) == '.'
                && Replay.parse(text.substring(text.lastIndexOf('=', end - 1) + 1, end))
                        .isEmpty()) {
            end--;
        }
        Address address = Address.of(text.substring(start, end));
        boolean named = address.route() != Route.GAME
                || Links.matchIn(address).isPresent()
                || Links.startIn(address).isPresent();
        boolean here = start == 0 || text.contains(Browser.address(address.link()));
        return named ? Optional.of(new OwnLink(address, here)) : Optional.empty();
    }

    /** The game that it leads to, with the place in it and the discs that nobody chose. */
    Optional<Walk> walk(Page page) {
        return switch (address.route()) {
            case ANALYSIS, OTHER_ANALYSIS -> Replay.parse(address.value()).map(shown -> Links.walk(address, shown));
            case REVIEW ->
                ofResult(address.value(), page)
                        .or(() -> Replay.parse(address.value()).map(game -> Links.walk(address, game)));
            case LEARN, PUZZLES ->
                NamedSeries.at(address, page)
                        .map(series -> series.start(address.parameter(NamedSeries.ID), page.solutions()))
                        .filter(puzzle -> address.parameter(NamedSeries.ID)
                                .orElse(puzzle.id())
                                .equals(puzzle.id()))
                        .map(puzzle -> Walk.toEndOf(puzzle.game(), Start.EMPTY));
            case GAME ->
                Links.matchIn(address)
                        .flatMap(id -> page.matches()
                                .find(id)
                                .map(match -> Walk.toEndOf(match.game(), match.start()))
                                .or(() -> ofResult(id, page)));
            default -> Optional.empty();
        };
    }

    /** Whether it names a saved game, which may be another browser's. */
    boolean isToSavedGame() {
        return address.route() == Route.REVIEW || Links.matchIn(address).isPresent();
    }

    private static Optional<Walk> ofResult(String id, Page page) {
        return page.results().find(id).flatMap(result -> result.game().map(game -> Walk.toEndOf(game, result.start())));
    }
}
