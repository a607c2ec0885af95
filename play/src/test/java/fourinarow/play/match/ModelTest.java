package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.backup.Backup;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.home.Unfinished;
import fourinarow.play.save.Device;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two tabs on one storage do things at random: moves, Undo, pauses, new and practice games, reloads and restores, with answers that
 * come late, twice or never, and news of the other tab that comes late or never. A plain model says what must be saved.
 */
class ModelTest {
    private static final int STEPS = 2500;

    private final Device device = new Device();
    /** The moves of each unfinished game that nobody has given up. */
    private final Map<String, Replay> unfinished = new HashMap<>();

    private final Map<String, Match> firstEndings = new HashMap<>();
    private final List<String> backups = new ArrayList<>();
    private Random dice;
    private long clock;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void noGameIsLostAndNoResultCountsTwice(int seed) {
        dice = new Random(seed);
        Tab[] tabs = {new Tab(), new Tab()};

        for (int step = 0; step < STEPS; step++) {
            int which = dice.nextInt(tabs.length);
            if (dice.nextInt(50) == 0) {
                tabs[which] = new Tab();
            }
            tabs[which].act();
            assertThat(savedUnfinished()).as("step %d", step).isEqualTo(unfinished);
        }

        assertThat(firstEndings).as("the run finished some games").hasSizeGreaterThan(5);
        for (Tab tab : List.of(tabs[0], tabs[1], new Tab())) {
            tab.assertCountsEachFirstEndingOnce();
        }
        assertThat(device.troubles).isEmpty();
    }

    private Map<String, Replay> savedUnfinished() {
        Store fresh = device.openTab();
        return new Matches(fresh, new Results(fresh), () -> 0)
                .unfinished().stream().map(Matches.Saved::match).collect(Collectors.toMap(Match::id, Match::game));
    }

    private final class Tab {
        private final Store store = device.openTab();
        private final Results results = new Results(store);
        private final Matches matches = new Matches(store, results, () -> ++clock);
        private final List<MoveQuestion> asked = new ArrayList<>();
        /** The games whose ending this tab has shown, or that had ended once before it took them up. */
        private final Set<String> knownToHaveEnded = new HashSet<>();

        private MatchSession session;

        void act() {
            int roll = dice.nextInt(100);
            if (session == null || roll < (match().isOver() ? 40 : 1)) {
                leaveThePanel();
            } else if (roll < 50) {
                // Mostly three columns, so that games end soon and some columns fill up.
                Move column = Move.drop(dice.nextInt(dice.nextInt(4) == 0 ? 7 : 3));
                gesture(state -> state.drop(column));
            } else if (roll < 85) {
                answer();
            } else if (roll < 89) {
                gesture(MatchState::undo);
            } else if (roll < 97) {
                session.refresh(dice.nextInt(6) == 0);
                assertUpToDate();
            } else {
                restore();
            }
            session.state()
                    .wantedMove()
                    .filter(question -> !asked.contains(question))
                    .ifPresent(asked::add);
        }

        /** A backup takes no result away. A game returns from it if it was played later there, or is gone and did not count. */
        private void restore() {
            backups.add(Backup.of(store, clock));
            String file = backups.get(dice.nextInt(backups.size()));
            Store then = new MemoryStorage().store();
            Backup.restore(file, then);
            for (Matches.Saved old : then.all(Matches.FORMAT)) {
                Match match = old.match();
                boolean returns = store.read(Matches.FORMAT, match.id())
                        .map(here -> here.at() < old.at())
                        .orElse(!firstEndings.containsKey(match.id()));
                if (returns) {
                    unfinished.compute(match.id(), (id, before) -> match.isOver() ? null : match.game());
                }
            }
            assertThat(Backup.restore(file, store).isWhole()).isTrue();
            assertCountsEachFirstEndingOnce();
        }

        /** Takes up a saved game, or presses Play, which gives up a game of its own kind and no other. */
        private void leaveThePanel() {
            Mode mode = dice.nextBoolean() ? Mode.COMPUTER : Mode.TWO_PLAYERS;
            store.expectChanges();
            Match match = anyReachableGame();
            if (match == null || dice.nextInt(4) == 0) {
                match = anyNewGame(mode);
                boolean practice = match.isPractice();
                matches.givenUpFor(match).ifPresent(old -> {
                    assertThat(old.isPractice()).isEqualTo(practice);
                    matches.discard(old);
                    unfinished.remove(old.id());
                });
                unfinished.put(match.id(), match.game());
            }
            matches.begin(match);
            session = new MatchSession(matches, match);
            assertUpToDate();
        }

        /** Continue and the list beside it lead to every unfinished game, and Continue to the one last played. */
        private Match anyReachableGame() {
            Unfinished saved = Unfinished.of(matches, List.of());
            List<Match> reachable = Stream.concat(saved.latest().stream(), saved.listed().stream())
                    .map(game -> ((Unfinished.Here) game).match())
                    .toList();
            assertThat(reachable).map(Match::id).containsExactlyInAnyOrderElementsOf(unfinished.keySet());
            assertThat(saved.listed())
                    .allMatch(game -> game.at() < saved.latest().orElseThrow().at());
            return reachable.isEmpty() ? null : reachable.get(dice.nextInt(reachable.size()));
        }

        private Match anyNewGame(Mode mode) {
            String id = "game" + ++clock;
            Rung rung = Rung.values()[dice.nextInt(2)];
            Side side = Side.values()[dice.nextInt(2)];
            if (mode == Mode.TWO_PLAYERS) {
                return Match.between(Pair.NOBODY, Rules.CLASSIC, dice.nextBoolean(), id, dice.nextInt());
            }
            return dice.nextInt(4) == 0
                    ? Match.practice(rung, side, new Start(Replay.of("11")), id, dice.nextInt())
                    : Match.against(rung, side, id, dice.nextInt());
        }

        /** Answers one of the last few questions. It may be answered again later, and others never are. */
        private void answer() {
            if (!asked.isEmpty()) {
                MoveQuestion question = asked.get(Math.max(0, asked.size() - 1 - dice.nextInt(2) * dice.nextInt(3)));
                List<Move> legal = question.game().board().legalMoves();
                Move column = legal.get(dice.nextInt(legal.size()));
                Match before = match();
                if (gesture(state -> state.reply(question, new Choice(column, false)))) {
                    assertThat(before.computersMove())
                            .as("only the question that is open is answered")
                            .contains(question);
                }
            }
        }

        /** Returns whether the gesture changed the game. */
        private boolean gesture(UnaryOperator<MatchState> gesture) {
            Match before = match();
            Replay truth = unfinished.getOrDefault(before.id(), before.game());
            boolean[] ran = {false};
            session.apply(state -> {
                ran[0] = true;
                return gesture.apply(state);
            });
            Match after = match();
            boolean changed = ran[0] && !after.equals(before);
            if (changed) {
                assertThat(before.game()).as("a stale board changes nothing").isEqualTo(truth);
                unfinished.put(after.id(), after.game());
                if (after.isOver()) {
                    unfinished.remove(after.id());
                }
                if (after.isOver() && !after.isPractice()) {
                    firstEndings.putIfAbsent(after.id(), after);
                }
            }
            assertThat(after.players()).isEqualTo(before.players());
            assertUpToDate();
            return changed;
        }

        private void assertUpToDate() {
            String id = match().id();
            if (unfinished.containsKey(id)) {
                assertThat(match().game()).isEqualTo(unfinished.get(id));
            } else if (firstEndings.containsKey(id) && !knownToHaveEnded.contains(id)) {
                assertThat(match().isOver())
                        .as("a game that has ended in the other tab is over here too")
                        .isTrue();
            }
            if (firstEndings.containsKey(id)) {
                knownToHaveEnded.add(id);
            }
        }

        void assertCountsEachFirstEndingOnce() {
            store.expectChanges();
            assertThat(new Results(store).all().stream().map(result -> result.id() + " " + result.moves()))
                    .containsExactlyInAnyOrderElementsOf(firstEndings.values().stream()
                            .map(end -> end.id() + " " + end.game())
                            .toList());
            for (Match ended : firstEndings.values()) {
                assertThat(results.scoreboards()
                                .of(ended.players(), Rules.CLASSIC)
                                .games())
                        .isEqualTo(firstEndings.values().stream()
                                .filter(other -> other.players()
                                        .scoreboard()
                                        .equals(ended.players().scoreboard()))
                                .count());
            }
        }

        private Match match() {
            return session.state().match();
        }
    }
}
