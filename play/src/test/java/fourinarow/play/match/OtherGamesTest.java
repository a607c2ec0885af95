package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.backup.Backup;
import fourinarow.play.game.KnownRules;
import fourinarow.play.game.Players;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.Rating;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import fourinarow.play.save.Trouble;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Other boards and Pop Out are saved, counted and restored apart from the classic game. */
class OtherGamesTest {
    private static final Rules LARGE = Rules.of("8x7");
    private static final Rules POP_OUT = Rules.of("7x6-pop");
    private static final String WIN = "4455667";
    private static final Statistics ONE_WIN = new Statistics(1, 0, 0, 1, 1);

    private final Device device = new Device();
    private final Store store = device.openTab();
    private final Results results = new Results(store);
    private long clock;
    private final Matches matches = new Matches(store, results, () -> ++clock);

    @Test
    void eachGameHasItsOwnScoreboardAndReset() {
        List.of(Rules.CLASSIC, LARGE, POP_OUT).forEach(rules -> played(rules, WIN));

        results.reset(new Players.Computer(Rung.BEAR, Side.RED), LARGE, ++clock);

        assertThat(List.of(Rules.CLASSIC, LARGE, POP_OUT))
                .map(rules -> results.scoreboards().against(Rung.BEAR, rules))
                .containsExactly(ONE_WIN, Statistics.NONE, ONE_WIN);
        assertThat(results.after(Replay.of("8x7.44")).games()).isOne();
    }

    @Test
    void anotherGameMovesNeitherTheRatingNorTheStars() {
        played(LARGE, WIN);

        Career career = new Career(results);
        assertThat(career.stars()).isZero();
        assertThat(career.rating()).isEqualTo(Rating.NEW);
    }

    @Test
    void itsRecordsHaveTheSecondVersionAndItsRules() {
        played(Rules.CLASSIC, WIN);
        assertThat(device.contents().values())
                .hasSize(2)
                .allMatch(text -> text.startsWith("{\"version\":1,") && !text.contains("rules"));

        String id = played(LARGE, WIN).state().match().id();
        assertThat(List.of("four.match." + id, "four.result." + id))
                .map(device::read)
                .allMatch(text -> text.startsWith("{\"version\":2,") && text.contains("\"rules\":\"8x7\""));
    }

    @Test
    void aSecondVersionWithoutRulesIsStillALaterReleases() {
        String id = played(Rules.CLASSIC, "44").state().match().id();
        String later = device.read("four.match." + id).replace("\"version\":1", "\"version\":2");
        device.write("four.match." + id, later);

        assertThat(reloaded().find(id)).isEmpty();
        assertThat(device.troubles).containsExactly(Trouble.NEWER);
        assertThat(device.read("four.match." + id)).isEqualTo(later);
    }

    @Test
    void aBackupCarriesGamesResetsAndTheChosenRules() {
        played(LARGE, WIN);
        results.reset(new Players.Computer(Rung.BEAR, Side.RED), LARGE, ++clock);
        Match unfinished = played(POP_OUT, "45p4").state().match();
        new KnownRules(store).choose(POP_OUT);

        Store copy = new Device().openTab();
        Backup.restore(Backup.of(store, 1), copy);

        assertThat(Backup.of(copy, 1)).isEqualTo(Backup.of(store, 1));
        assertThat(new Results(copy).scoreboards().against(Rung.BEAR, LARGE)).isEqualTo(Statistics.NONE);
        assertThat(new Matches(copy, new Results(copy), () -> 0).find(unfinished.id()))
                .contains(unfinished);
        assertThat(new KnownRules(copy).chosen()).isEqualTo(POP_OUT);
    }

    @Test
    void aNewGameTakesThePlaceOfNoneWithOtherRules() {
        Match large = played(LARGE, "44").state().match();

        assertThat(matches.givenUpFor(Match.against(Rung.BEAR, Side.RED, "classic", 1)))
                .isEmpty();
        assertThat(matches.givenUpFor(large.again("large", 1))).contains(large);
    }

    @Test
    void undoPutsAPoppedDiscBack() {
        MatchSession session = played(POP_OUT, "44p4p4");

        session.apply(MatchState::undo);

        assertThat(reloaded().find(session.state().match().id()))
                .map(Match::game)
                .contains(Replay.of("7x6-pop.44"));
    }

    @Test
    void aReloadRemembersWhichPositionsHaveStoodBefore() {
        String id = played(POP_OUT, "12p1p212").state().match().id();

        MatchSession session = new MatchSession(matches, reloaded().find(id).orElseThrow());
        session.apply(state -> play(state, Replay.of("7x6-pop.12p1p212p1p2")));

        assertThat(session.state().match().game().draw()).contains(Replay.Draw.REPETITION);
        assertThat(results.all())
                .singleElement()
                .extracting(Result::outcome, Result::length)
                .containsExactly(Outcome.DRAW, 8);
    }

    private Matches reloaded() {
        Store tab = device.openTab();
        return new Matches(tab, new Results(tab), () -> ++clock);
    }

    private MatchSession played(Rules rules, String moves) {
        Match match = Match.against(Rung.BEAR, Side.RED, rules, "game" + ++clock, 1);
        matches.begin(match);
        MatchSession session = new MatchSession(matches, match);
        session.apply(state -> play(state, Replay.parse(rules, moves).orElseThrow()));
        return session;
    }

    /** Makes both sides' moves, up to the end of a game. */
    private static MatchState play(MatchState from, Replay game) {
        MatchState state = from;
        for (Move move : game.moves().subList(from.match().game().length(), game.length())) {
            state = state.match().awaitsPlayer()
                    ? state.drop(move)
                    : state.reply(state.wantedMove().orElseThrow(), new Choice(move, false));
        }
        return state;
    }
}
