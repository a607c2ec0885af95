package fourinarow.web.page.navigation;

import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.Walk;
import fourinarow.play.game.Start;
import fourinarow.play.match.Match;
import java.util.Optional;

/** The addresses that carry a game from one screen to another. */
public final class Links {
    /** How many of the discs were on the board to begin with, so that nobody is known to have chosen them. */
    private static final String GIVEN = "after";

    /** With the position that a game is to start from: it is for a friend, not for the computer. */
    public static final String INVITE = "invite";

    private static final String FROM = "from";
    private static final String PLAYING = "play";
    private static final String ENDED = "ended";

    private Links() {}

    public static Address match(Match match) {
        return Route.GAME.address().with(match.isOver() ? ENDED : PLAYING, match.id());
    }

    /** The id that {@link #match} wrote. */
    public static Optional<String> matchIn(Address address) {
        return address.parameter(PLAYING).or(() -> address.parameter(ENDED));
    }

    /** The set-up panel, for a game from a position. */
    public static Address playFrom(Replay game) {
        return Route.GAME.address().with(FROM, game);
    }

    /** The position that {@link #playFrom} wrote. */
    public static Optional<Start> startIn(Address address) {
        return address.parameter(FROM)
                .flatMap(Replay::parse)
                .filter(game -> !game.board().isOver())
                .map(Start::new);
    }

    public static Address review(Replay game, Start start) {
        return Route.REVIEW.address(game).withIf(!start.isEmpty(), GIVEN, start.discs());
    }

    public static Address analysis(Replay game) {
        return (game.rules().isClassic() ? Route.ANALYSIS : Route.OTHER_ANALYSIS).address(game);
    }

    public static Address analysis(Walk walk) {
        String ahead =
                walk.line().movesText().substring(walk.shown().movesText().length());
        return analysis(walk.shown())
                .withIf(!ahead.isEmpty(), "then", ahead)
                .withIf(walk.isOnSideLine(), "main", walk.main())
                .withIf(!walk.start().isEmpty(), GIVEN, walk.start().discs());
    }

    /** The walk that {@link #analysis} wrote, around the position that it names. */
    public static Walk walk(Address address, Replay shown) {
        Replay line = address.parameter("then")
                .flatMap(moves -> Replay.parse(shown + moves))
                .orElse(shown);
        Start start = given(address, shown);
        Replay main = address.parameter("main")
                .flatMap(Replay::parse)
                .filter(game -> game.startsWith(start.given()))
                .orElse(line);
        return new Walk(main, line, shown.length(), start);
    }

    /** As much of a game as the address says was given. */
    public static Start given(Address address, Replay game) {
        return Start.of(
                game, Math.max(0, Math.min(game.length(), address.number(GIVEN).orElse(0))));
    }
}
