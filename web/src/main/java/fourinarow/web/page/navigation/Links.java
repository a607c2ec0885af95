package fourinarow.web.page.navigation;

import fourinarow.engine.game.Game;
import fourinarow.play.analysis.Walk;
import fourinarow.play.game.Start;

/** The addresses that carry a game from one screen to another. */
public final class Links {
    /** How many of the discs were on the board to begin with, so that nobody is known to have chosen them. */
    private static final String GIVEN = "after";

    /** With the position that a game is to start from: it is for a friend, not for the computer. */
    public static final String INVITE = "invite";

    private Links() {}

    public static Address review(Game game, Start start) {
        return Route.REVIEW.address(game).withIf(!start.isEmpty(), GIVEN, start.discs());
    }

    public static Address analysis(Walk walk) {
        String ahead = walk.line().toString().substring(walk.at());
        return Route.ANALYSIS
                .address(walk.shown())
                .withIf(!ahead.isEmpty(), "then", ahead)
                .withIf(walk.isOnSideLine(), "main", walk.main())
                .withIf(!walk.start().isEmpty(), GIVEN, walk.start().discs());
    }

    /** The walk that {@link #analysis} wrote, around the position that it names. */
    public static Walk walk(Address address, Game shown) {
        Game line = address.parameter("then")
                .flatMap(moves -> Game.parse(shown + moves))
                .orElse(shown);
        Start start = start(address, shown);
        Game main = address.parameter("main")
                .flatMap(Game::parse)
                .filter(game -> game.startsWith(start.given()))
                .orElse(line);
        return new Walk(main, line, shown.length(), start);
    }

    /** As much of a game as the address says was given. */
    public static Start start(Address address, Game game) {
        return Start.of(
                game, Math.max(0, Math.min(game.length(), address.number(GIVEN).orElse(0))));
    }
}
