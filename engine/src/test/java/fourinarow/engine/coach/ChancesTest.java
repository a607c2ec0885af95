package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.Solved;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChancesTest {
    private static final Solver SOLVER = new Solver(16, BundledBook.load());
    private static final Solved SOLVED = new Solved(SOLVER);
    private static final Coach COACH = new Coach(SOLVER, Long.MAX_VALUE);
    private static final Opponent OPPONENT = new Opponent(SOLVER, 0);
    private static final Map<Replay, Chances> SEEDED = seeded();

    @Test
    void anOpenThreeIsATacticThoughTheoryHadTheGameLost() {
        Replay game = Replay.of("44444457");
        Chances chances = COACH.weigh(game).orElseThrow();

        assertThat(COACH.suspects(game)).contains(true);
        assertThat(chances.result()).contains(Outcome.RED_WINS);
        assertThat(chances.keepers()).containsExactly(Move.drop(2), Move.drop(5));
        assertThat(chances.tactic().map(Reason::effect)).contains(Effect.ALLOWS);
        assertThat(chances.tactic().map(reason -> reason.proof().idea())).contains(Idea.DOUBLE_THREAT);
    }

    @Test
    void twoColumnsThatBothLoseInTheoryAreFarApart() {
        Chances chances = weigh("4444447655325");

        assertThat(chances.confirmed()).isTrue();
        assertThat(chances.keepers()).containsExactly(Move.drop(2));
        assertThat(chances.played().points()).isLessThan(10);
        assertThat(chances.better().points()).isBetween(60, 80);
        assertThat(chances.picture().orElseThrow().line().holes()).hasToString("[c2, d2, e2, f2]");
    }

    @Test
    void aTrickThatGivesUpTheResultIsNeverAdvised() {
        for (Move move : Replay.of("44444465").board().legalMoves()) {
            Chances chances = weigh("44444465" + move.number());
            assertThat(chances.keepers()).doesNotContain(Move.drop(6)).contains(chances.move());
        }
    }

    @Test
    void aMissedFourIsNotAdvisedThoughItWinsAsOften() {
        assertThat(weigh("4455661").keepers()).containsExactly(Move.drop(2), Move.drop(6));
    }

    @Test
    void aFinishedGameHasItsExactShare() {
        assertThat(List.of("4455667", "12727252", "552215242245113737724313473314165745766666"))
                .map(moves -> Replay.of(moves).board())
                .allSatisfy(end -> assertThat(COACH.redShare(end))
                        .contains(end.outcome()
                                .flatMap(Outcome::winner)
                                .map(winner -> winner == Side.RED ? 100 : 0)
                                .orElse(50)));
    }

    @Test
    void theBudgetDecidesWhetherChancesAreKnownButNeverWhatTheyAre() {
        Replay game = Replay.of("4444447655325");
        Coach poor = new Coach(new Solver(4), 1000);
        Optional<Chances> found = poor.weigh(game);
        assertThat(found).isEmpty();
        while (found.isEmpty()) {
            found = poor.weigh(game);
        }
        assertThat(found).isEqualTo(COACH.weigh(game));
        assertThat(poor.suspects(game.first(9))).isEmpty();
        assertThat(poor.redShare(Replay.NEW.board())).isEmpty();
    }

    @Test
    void noAdvisedColumnHasAWorseResultThanAnother() {
        assertThat(SEEDED).hasSizeGreaterThan(200).allSatisfy((game, chances) -> {
            Replay before = game.first(game.length() - 1);
            Map<Move, Forecast> scores = SOLVED.solveMoves(before);
            Forecast best = Collections.max(scores.values());
            assertThat(chances.result()).contains(best.outcome(before.board()));
            assertThat(chances.keepers())
                    .contains(chances.move())
                    .allMatch(column -> scores.get(column).sign() == best.sign());
        });
    }

    @Test
    void aConfirmedFallShowsAgainInOtherReplaysAndItsTacticHolds() {
        assertThat(seeded(Chances::confirmed)).hasSizeGreaterThan(15).allSatisfy((game, chances) -> {
            Optional<Side> winner = Optional.of(game.board().toMove());
            Predicate<Board> lost =
                    end -> end.outcome().flatMap(Outcome::winner).equals(winner);
            Predicate<Board> notWon = lost.or(end -> end.winningLines().isEmpty());
            Replay better = game.first(game.length() - 1).play(chances.move());
            assertThat(100 - percent(game, notWon)).isCloseTo(chances.played().wins(), within(16));
            assertThat(percent(game, lost) + percent(game, notWon))
                    .isGreaterThan(percent(better, lost) + percent(better, notWon) + 10);
            assertThat(chances.keepers()).doesNotContain(game.move(game.length() - 1));
            chances.tactic().ifPresent(reason -> new ReasonCheck(game, reason).verify());
        });
    }

    @Test
    void aPictureShowsAnOpenLineThatTheChoiceOfColumnReallyDecides() {
        Map<Replay, Chances> drawn = seeded(chances -> chances.picture().isPresent());
        assertThat(drawn).hasSizeGreaterThan(15).allSatisfy((game, chances) -> {
            Picture picture = chances.picture().orElseThrow();
            Replay better = game.first(game.length() - 1).play(chances.move());
            boolean opponents = picture.owner() == game.board().toMove();
            Replay from = opponents ? game : better;

            assertThat(chances.confirmed()).isTrue();
            assertThat(picture.shown().toString()).startsWith(from.toString());
            assertThat(picture.shown().length()).isLessThanOrEqualTo(from.length() + 8);
            assertThat(discs(picture.shown(), picture.line()))
                    .hasSizeBetween(2, 3)
                    .containsOnly(picture.owner());
            assertThat(picture.shown().equals(from))
                    .isEqualTo(discs(from, picture.line()).size() >= 2);

            int afterPlayed = percent(game, end -> isWonAlong(picture, end));
            int afterBetter = percent(better, end -> isWonAlong(picture, end));
            assertThat(afterPlayed).isCloseTo(picture.afterPlayed(), within(16));
            assertThat(afterBetter).isCloseTo(picture.afterBetter(), within(16));
            assertThat(afterPlayed > afterBetter).isEqualTo(opponents);
        });
    }

    private static List<Side> discs(Replay game, WinningLine line) {
        return line.holes().stream()
                .flatMap(cell -> game.board().at(cell).stream())
                .toList();
    }

    private static boolean isWonAlong(Picture picture, Board end) {
        return end.toMove() != picture.owner()
                && end.winningLines().stream()
                        .anyMatch(won -> won.holes().stream().allMatch(cell -> isInLine(cell, picture.line())));
    }

    private static boolean isInLine(Hole cell, WinningLine line) {
        Hole a = line.first();
        Hole b = line.last();
        return (cell.row() - a.row()) * (b.column() - a.column()) == (b.row() - a.row()) * (cell.column() - a.column());
    }

    /** Of 200 games that the ladder's own Medium finishes. */
    private static int percent(Replay from, Predicate<Board> ending) {
        return (int) IntStream.range(0, 200)
                        .mapToObj(seed -> finish(from, Rung.PANDA, 1000 + seed).board())
                        .filter(ending)
                        .count()
                / 2;
    }

    private static Replay finish(Replay from, Rung rung, int seed) {
        Replay game = from;
        while (!game.board().isOver()) {
            game = game.play(OPPONENT.move(game, rung, seed));
        }
        return game;
    }

    private static Chances weigh(String moves) {
        return COACH.weigh(Replay.of(moves)).orElseThrow();
    }

    private static Map<Replay, Chances> seeded(Predicate<Chances> wanted) {
        Map<Replay, Chances> some = new LinkedHashMap<>(SEEDED);
        some.values().removeIf(wanted.negate());
        return some;
    }

    /** Past the opening, where the solver is quick. */
    private static Map<Replay, Chances> seeded() {
        Map<Replay, Chances> all = new LinkedHashMap<>();
        for (int seed = 0; all.size() <= 200; seed++) {
            Replay game = finish(Replay.NEW, seed % 2 == 0 ? Rung.CAT : Rung.PANDA, seed);
            for (int moves = game.length(); moves >= 12; moves--) {
                all.put(game.first(moves), COACH.weigh(game.first(moves)).orElseThrow());
            }
        }
        return all;
    }
}
