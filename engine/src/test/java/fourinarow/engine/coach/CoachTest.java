package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Solved;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachTest {
    private static final Solver SOLVER = new Solver(32, BundledBook.load());
    private static final Solved SOLVED = new Solved(SOLVER);
    private static final Coach COACH = new Coach(SOLVER, Long.MAX_VALUE);

    /** Games after each of their moves from the 17th, by players who mostly see what is right in front of them. */
    private static final List<Replay> GAMES = seededGames(3000);

    @Test
    void aMoveThatStillWinsIsInexactAndNoBlunder() {
        Replay game = Replay.of("4455661");
        assertThat(COACH.judge(game).orElseThrow().verdict()).isEqualTo(Verdict.INEXACT);
        assertThat(COACH.explain(game)
                        .orElseThrow()
                        .reason()
                        .orElseThrow()
                        .proof()
                        .threats())
                .hasToString("[c1, g1]");
    }

    @Test
    void aHintShowsTheCellsOfItsReason() {
        Hint hint = COACH.hint(Replay.of("4455"));
        assertThat(hint.move()).isEqualTo(Move.drop(2));
        assertThat(hint.reason().orElseThrow().proof().idea()).isEqualTo(Idea.DOUBLE_THREAT);
        assertThat(hint.reason().orElseThrow().proof().threats()).hasToString("[b1, f1]");
    }

    @Test
    void aHintPrefersTheColumnThatStopsAThreatToOneThatPutsItOff() {
        Hint hint = COACH.hint(Replay.of("4446254313"));

        assertThat(hint.move()).isIn(Move.drop(1), Move.drop(4));
        assertThat(hint.reason().orElseThrow().effect()).isEqualTo(Effect.STOPS);
    }

    @Test
    void aBlockThatComesTooLateIsNotPraised() {
        Reason reason = COACH.hint(Replay.of("44553")).reason().orElseThrow();

        assertThat(reason.effect()).isEqualTo(Effect.CANNOT_STOP);
        assertThat(reason.proof().threats()).hasToString("[f1]");
    }

    @ParameterizedTest
    @CsvSource({
        "3, OPENING",
        "44443, DEEP",
        "54443, PLAN",
        "44551, TACTIC",
        "4455661, OVERSIGHT",
        "4455, TACTIC",
        "44443555667545534711, OVERSIGHT"
    })
    void anErrorIsOfTheKindThatWouldHaveAvoidedIt(String moves, ErrorKind kind) {
        assertThat(COACH.explain(Replay.of(moves)).orElseThrow().kind()).contains(kind);
    }

    @ParameterizedTest
    @CsvSource({"544434, ANSWER_ON_TOP", "47444413146711377336, ANSWER_ON_TOP", "4444533433265355553, WAITING_THREAT"})
    void aPlanHoldsAgainstEveryDefence(String moves, Idea idea) {
        Replay game = Replay.of(moves);
        Reason reason = COACH.explain(game).orElseThrow().reason().orElseThrow();

        assertThat(reason.proof().idea()).isEqualTo(idea);
        assertThat(reason.proof().moves()).hasSize(1);
        new ReasonCheck(game, reason).verify();
    }

    @Test
    void withNoBudgetAHintStillBlocksButClaimsNoScore() {
        Hint hint = new Coach(new Solver(1), 0).hint(Replay.of("12121"));
        assertThat(hint.move()).isEqualTo(Move.drop(0));
        assertThat(hint.score()).isEmpty();
        assertThat(hint.reason().orElseThrow().effect()).isEqualTo(Effect.STOPS);
    }

    @Test
    void verdictsAndBetterColumnsAgreeWithTheScoresOfAllColumns() {
        for (Replay game : GAMES) {
            Replay before = game.first(game.length() - 1);
            Map<Move, Forecast> scores = SOLVED.solveMoves(before);
            Forecast best = SOLVED.solve(before);
            List<Move> keepers = before.board().legalMoves().stream()
                    .filter(column -> scores.get(column).sign() == best.sign())
                    .toList();
            Judgement judgement = COACH.judge(game).orElseThrow();
            assertThat(judgement)
                    .isEqualTo(new Judgement(
                            best, scores.get(game.move(game.length() - 1)), keepers.size() < scores.size()));
            List<Move> better = COACH.explain(game).orElseThrow().better();
            switch (judgement.verdict()) {
                case BEST -> assertThat(better).isEmpty();
                case INEXACT -> assertThat(better).map(scores::get).containsExactly(best);
                case MISTAKE, BLUNDER -> assertThat(better).isEqualTo(keepers);
            }
        }
    }

    @Test
    void everyReasonForAMoveOrAHintStandsUpToEveryDefence() {
        Set<Idea> ideas = EnumSet.noneOf(Idea.class);
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        for (Replay game : GAMES) {
            Replay before = game.first(game.length() - 1);
            Hint hint = COACH.hint(before);
            assertThat(hint.score()).contains(SOLVED.solve(before));
            assertThat(hint.score()).contains(SOLVED.solve(before, hint.move()));
            hint.reason().ifPresent(reason -> new ReasonCheck(before.play(hint.move()), reason).verify());
            for (Reason reason :
                    COACH.explain(game).orElseThrow().reason().stream().toList()) {
                new ReasonCheck(game, reason).verify();
                ideas.add(reason.proof().idea());
                effects.add(reason.effect());
            }
        }
        assertThat(ideas).containsExactlyElementsOf(EnumSet.complementOf(EnumSet.of(Idea.POP_THREAT)));
        assertThat(effects).containsExactlyElementsOf(EnumSet.complementOf(EnumSet.of(Effect.HANDS_OVER)));
    }

    @Test
    void theLineOfBestPlayIsShortAndKeepsTheExactScore() {
        for (Replay game : GAMES) {
            Replay line = COACH.bestLine(game).orElseThrow();
            assertThat(line.length() - game.length()).isBetween(game.board().isOver() ? 0 : 1, 8);
            for (int moves = game.length(); moves < line.length(); moves++) {
                Replay position = line.first(moves);
                assertThat(SOLVED.solve(position, line.move(moves))).isEqualTo(SOLVED.solve(position));
            }
        }
    }

    private static List<Replay> seededGames(int count) {
        Dice dice = new Dice(4);
        List<Replay> games = new ArrayList<>();
        Replay game = Replay.NEW;
        while (games.size() < count) {
            Board position = game.board();
            List<Move> sensible =
                    Tactics.blocks(position).isEmpty() ? Tactics.notUnderThreat(position) : Tactics.blocks(position);
            sensible = Tactics.wins(position).isEmpty() ? sensible : Tactics.wins(position);
            game = game.play(dice.pick(sensible.isEmpty() || dice.chance(15) ? position.legalMoves() : sensible));
            if (game.length() >= 17) {
                games.add(game);
            }
            game = game.board().isOver() ? Replay.NEW : game;
        }
        return games;
    }
}
