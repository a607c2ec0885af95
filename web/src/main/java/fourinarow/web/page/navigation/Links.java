package fourinarow.web.page.navigation;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.Slugs;
import fourinarow.play.analysis.Walk;
import fourinarow.play.game.Start;
import fourinarow.play.match.Match;
import fourinarow.play.study.Placing;
import fourinarow.play.study.Study;
import java.util.List;
import java.util.Optional;

/** The addresses that carry a game from one screen to another. */
public final class Links {
    /** How many of the discs were on the board to begin with, so that nobody is known to have chosen them. */
    private static final String GIVEN = "after";

    /** With the position that a game is to start from: it is for a friend, not for the computer. */
    public static final String INVITE = "invite";

    /** The trainer's two ways with a study: by repetition, and once through with the answers hidden. */
    public static final String LINES = "lines";

    public static final String EXERCISE = "exercise";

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
        return Route.GAME.address().with(FROM, game.toString());
    }

    /** The position that {@link #playFrom} wrote. */
    public static Optional<Start> startIn(Address address) {
        return address.parameter(FROM)
                .flatMap(Replay::parse)
                .filter(game -> !game.board().isOver())
                .map(Start::new);
    }

    public static Address review(Replay game, Start start) {
        return with(Route.REVIEW.address(game.toString()), start);
    }

    public static Address analysis(Replay game) {
        return (game.rules().isClassic() ? Route.ANALYSIS : Route.OTHER_ANALYSIS).address(game.toString());
    }

    public static Address analysis(Walk walk) {
        String ahead =
                walk.line().movesText().substring(walk.shown().movesText().length());
        return with(analysis(walk.shown()).withIf(!ahead.isEmpty(), "then", ahead), walk.start());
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
        return Walk.in(Study.of(main, start).with(line), List.of()).to(line).to(shown.length());
    }

    /** The set-up of a position, which starts from these discs. */
    public static Address placing(SetUp discs) {
        return Route.PLACING
                .address(discs.rules().toString())
                .with("discs", Placing.rows(discs))
                .with("turn", Slugs.of(discs.toMove()));
    }

    /** The discs that {@link #placing} wrote, as far as they can be read. */
    public static SetUp discsIn(Address address) {
        Rules rules = Rules.parse(address.value()).orElse(Rules.CLASSIC);
        return address.parameter("discs")
                .flatMap(rows -> Placing.read(rules, rows))
                .orElse(SetUp.of(Board.empty(rules)))
                .withTurn(side(address, "turn").orElse(Side.RED));
    }

    public static Optional<Side> side(Address address, String name) {
        return address.parameter(name).flatMap(side -> Slugs.find(side, Side.values()));
    }

    /** As much of a game as the address says was given. */
    public static Start given(Address address, Replay game) {
        return Start.of(
                game, Math.max(0, Math.min(game.length(), address.number(GIVEN).orElse(0))));
    }

    private static Address with(Address address, Start start) {
        return start.isEmpty() ? address : address.with(GIVEN, start.discs());
    }
}
