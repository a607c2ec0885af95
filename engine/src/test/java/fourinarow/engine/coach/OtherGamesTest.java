package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The coach outside the classic game. */
class OtherGamesTest {
    private static final Coach COACH = new Coach(new Solver(1), Long.MAX_VALUE);
    /** It can neither solve nor replay. */
    private static final Coach POOR = new Coach(new Solver(1), 0);

    @ParameterizedTest
    @ValueSource(strings = {"9x7", "9x9-5", "5x6-3", "7x6-pop", "4x4-pop", "6x4-3-pop"})
    void withNoSolverEveryReasonStandsUpToEveryDefence(String name) {
        Set<Idea> ideas = EnumSet.noneOf(Idea.class);
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        for (Replay game : seededGames(Rules.of(name), 400)) {
            Replay before = game.first(game.length() - 1);
            Explanation explanation = Unsolved.explain(game);
            explanation.reason().ifPresent(reason -> {
                new ReasonCheck(game, reason).verify();
                ideas.add(reason.proof().idea());
                effects.add(reason.effect());
            });
            assertThat(explanation.kind().filter(ErrorKind.OVERSIGHT::equals).isPresent())
                    .isEqualTo(Oversight.of(game).isPresent());
            assertThat(explanation.reason().isPresent() || explanation.kind().isEmpty())
                    .as("%s", game)
                    .isTrue();
            assertThat(explanation.better().isEmpty())
                    .isEqualTo(explanation.kind().isEmpty());
            assertThat(explanation.better())
                    .doesNotContain(game.lastMove().orElseThrow())
                    .allMatch(move -> Unsolved.explain(before.play(move)).kind().isEmpty());
        }
        assertThat(effects).contains(Effect.MAKES, Effect.MISSES, Effect.ALLOWS, Effect.STOPS);
        if (name.equals("9x7")) {
            assertThat(effects).contains(Effect.PLAYS_UNDER);
            assertThat(ideas).contains(Idea.DOUBLE_THREAT, Idea.STACKED_THREATS, Idea.FORCING_SEQUENCE, Idea.TRAP);
        } else if (name.equals("7x6-pop")) {
            assertThat(ideas).contains(Idea.POP_THREAT);
            assertThat(effects).contains(Effect.HANDS_OVER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"5x4", "4x5", "5x5-3", "5x4-5"})
    void whereAllIsInReachVerdictsAndHintsAreTheSolvers(String name) {
        BoardSolver solver = new BoardSolver(Rules.of(name), 4);
        for (Replay game : seededGames(solver.rules(), 150)) {
            Replay before = game.first(game.length() - 1);
            Map<Move, Forecast> all = new LinkedHashMap<>();
            solver.solveMoves(before.board(), Long.MAX_VALUE).forEach((move, range) -> {
                Fate fate = range.exact().orElseThrow();
                all.put(move, Forecast.of(fate.score(before.board()), before.board()));
            });
            Forecast best = Collections.max(all.values());
            List<Move> keepers = all.keySet().stream()
                    .filter(move -> all.get(move).sign() == best.sign())
                    .toList();
            Judgement judgement = COACH.judge(game).orElseThrow();
            assertThat(judgement)
                    .isEqualTo(
                            new Judgement(best, all.get(game.lastMove().orElseThrow()), keepers.size() < all.size()));

            Explanation explanation = COACH.explain(game).orElseThrow();
            assertThat(judgement.verdict().keepsResult() || explanation.better().equals(keepers))
                    .isTrue();
            explanation.reason().ifPresent(reason -> new ReasonCheck(game, reason).verify());
            Hint hint = COACH.hint(before);
            assertThat(hint.score()).contains(best).contains(all.get(hint.move()));
        }
    }

    @Test
    void inPopOutWhatIsCalledExactIsTheSolversAndEveryReasonHolds() {
        Coach coach = new Coach(new Solver(1), 3000);
        BoardSolver solver = new BoardSolver(Rules.of("7x6-pop"), 4);
        int exact = 0;
        for (Replay game : seededGames(solver.rules(), 120)) {
            Board before = game.first(game.length() - 1).board();
            coach.explain(game).orElseThrow().reason().ifPresent(reason -> new ReasonCheck(game, reason).verify());
            for (Judgement judgement : coach.judge(game).stream().toList()) {
                Fate played = solver.solve(before, game.lastMove().orElseThrow(), Long.MAX_VALUE)
                        .exact()
                        .orElseThrow();
                assertThat(judgement.played()).isEqualTo(new Forecast(played.sign(), played.turns()));
                assertThat(judgement.played().score(before)).isEqualTo(played.score(before));
                exact++;
            }
        }
        assertThat(exact).isGreaterThan(20);
    }

    @Test
    void whatIsOutOfReachIsAnsweredButNeverCalledExact() {
        Replay game = Replay.of("9x7.5561");
        Hint hint = COACH.hint(game.first(3));
        Chances chances = COACH.weigh(game).orElseThrow();

        assertThat(COACH.judge(game)).isEmpty();
        assertThat(COACH.forecast(game.first(3), Move.drop(3))).isEmpty();
        assertThat(COACH.bestLine(game.first(3))).isEmpty();
        assertThat(hint.score()).isEmpty();
        assertThat(hint.move()).isIn(Move.drop(3), Move.drop(6));
        assertThat(hint.reason().map(Reason::effect)).contains(Effect.STOPS);
        assertThat(COACH.explain(game).orElseThrow().kind()).contains(ErrorKind.TACTIC);
        assertThat(COACH.suspects(game)).contains(true);
        assertThat(chances.result()).isEmpty();
        assertThat(chances.confirmed()).isTrue();
        assertThat(chances.tactic().map(reason -> reason.proof().idea())).contains(Idea.DOUBLE_THREAT);
    }

    @Test
    void withNoBudgetAHintAndALineStillFindATactic() {
        Replay game = Replay.of("9x9-5.445566");
        Hint hint = POOR.hint(game);
        assertThat(hint.reason().orElseThrow().proof().idea()).isEqualTo(Idea.DOUBLE_THREAT);
        assertThat(POOR.bestLine(game)).contains(game.play(hint.move()));
    }

    @Test
    void chancesAndTheirPictureShowAgainInGamesOfTheLaddersOwnMedium() {
        Replay game = Replay.of("9x7.9644329144992424413322685563665555111669588991878");
        Chances chances = COACH.weigh(game).orElseThrow();
        Picture picture = chances.picture().orElseThrow();
        Opponent opponent = new Opponent(new Solver(1), 0);
        int lost = 0;
        int alongTheRow = 0;
        for (int seed = 0; seed < 200; seed++) {
            Replay end = game;
            while (!end.isOver()) {
                end = end.play(opponent.move(end, Rung.PANDA, seed));
            }
            lost += end.outcome().orElseThrow() == Outcome.YELLOW_WINS ? 1 : 0;
            alongTheRow += end.board().lines(picture.owner()).stream()
                            .anyMatch(line -> line.holes().stream()
                                    .allMatch(hole ->
                                            hole.row() == picture.line().first().row()))
                    ? 1
                    : 0;
        }
        assertThat(100 - lost / 2).isCloseTo(chances.played().points(), within(12));
        assertThat(alongTheRow / 2).isCloseTo(picture.afterPlayed(), within(12)).isGreaterThan(picture.afterBetter());
    }

    /** Games after each of their moves, by players who mostly see what is right in front of them. */
    private static List<Replay> seededGames(Rules rules, int count) {
        Dice dice = new Dice(4);
        List<Replay> games = new ArrayList<>();
        Replay game = Replay.start(rules);
        while (games.size() < count) {
            Board board = game.board();
            List<Move> sensible = Tactics.wins(board).isEmpty() ? Tactics.safeMoves(board) : Tactics.wins(board);
            if (dice.chance(80) && sensible.stream().anyMatch(Move::isDrop)) {
                sensible.removeIf(Move::isPop);
            }
            game = game.play(dice.pick(sensible.isEmpty() || dice.chance(20) ? board.legalMoves() : sensible));
            games.add(game);
            game = game.isOver() ? Replay.start(rules) : game;
        }
        return games;
    }
}
