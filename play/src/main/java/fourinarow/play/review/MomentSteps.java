package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.BetterMove;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.ReasonSteps;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How a moment of a game is told, in the page and on the command line. An error keeps the better move for its last step. */
public final class MomentSteps {
    private MomentSteps() {}

    public static List<Step> of(Moment moment, Story story, Replay whole) {
        JudgedMove move = moment.move();
        List<Step> steps = new ArrayList<>();
        if (story.wasOutplayed() && story.opening().equals(Optional.of(moment)) && moment.role() != Moment.Role.ERROR) {
            Message winner = BoardWords.side(move.side());
            steps.add(new Step(
                    Scene.of(move.before()),
                    say("moment.outplayed"),
                    say("moment.no-single-move").with("winner", winner)));
        }
        steps.addAll(
                switch (moment.role()) {
                    case ERROR -> error(move);
                    case WINNING_THREAT -> winningThreat(move, whole);
                    case BEST_MOVE -> endingWith(reason(move), say("moment.hard-to-find"));
                    case FORCED_WIN ->
                        endingWith(
                                forcedWin(move, whole),
                                story.builtAt()
                                        .filter(built -> built.number() < move.number())
                                        .map(built -> say("moment.built-at").with("move", built.number()))
                                        .orElse(Message.NONE));
                });
        return steps;
    }

    /** A move as it was played, with nothing drawn but a cross if it was wrong. */
    static Step plain(JudgedMove move, boolean wrong, Message text) {

        return new Step(
                Scene.of(move.game()).with(wrong ? Mark.onLastMove(move.game(), Mark.Kind.WRONG) : List.of()), text);
    }

    /** An oversight in a game that was lost anyway has no move with a better result, but those that do not lose at once. */
    static List<Move> betterMoves(JudgedMove move) {
        return move.changedResult() || move.oversight().isEmpty()
                ? move.better()
                : Tactics.safeMoves(move.before().board());
    }

    private static List<Step> error(JudgedMove move) {
        if (move.explanation().isEmpty()
                || move.answers().next(move.questions()).isPresent()) {
            return List.of(plain(move, move.isError(), Message.NONE));
        } else if (!move.isError()) {
            return List.of(plain(
                    move,
                    false,
                    CoachWords.judgement(move).or(say("review.unproved")).then(CoachWords.better(move))));
        }
        boolean proved = move.reason().isPresent() && !move.is(ErrorKind.OPENING);
        List<Step> steps = new ArrayList<>(
                move.is(ErrorKind.CHANCES)
                        ? ChancesSteps.picture(move)
                        : proved ? reason(move) : List.of(plain(move, true, MomentWords.beyondSight(move))));
        boolean namesBetter = move.missedAChance()
                || (move.oversight().equals(Optional.of(Oversight.MISSED_BLOCK))
                        && !move.game().rules().popOut());
        if (move.restsOnChances()) {
            steps.add(ChancesSteps.comparison(move));
        } else if (proved && namesBetter) {
            return endingWith(steps, MomentWords.anyway(move));
        } else {
            steps.add(better(move));
        }
        return steps;
    }

    private static Step better(JudgedMove move) {
        BetterMove better = new BetterMove(move, betterMoves(move));
        return new Step(better.scene(), better.headline(), MomentWords.better(move));
    }

    private static List<Step> winningThreat(JudgedMove move, Replay whole) {
        Hole last = whole.latest().orElseThrow();
        List<WinningLine> lines = Completions.completedBy(move.game().board(), move.side(), last);
        return new Storyboard(move.game())
                .threats(move.side(), List.of(last))
                .shade(move.side(), lines)
                .tell(say("moment.threat")
                        .with("nearly", BoardWords.count(whole.rules().line() - 1))
                        .with("direction", BoardWords.direction(lines.get(0)))
                        .with("move", whole.length()))
                .steps();
    }

    private static List<Step> reason(JudgedMove move) {
        return ReasonSteps.of(move.game(), move.reason().orElseThrow());
    }

    /** The discs to come show the best defence, and must not be taken for the game's own. */
    private static List<Step> forcedWin(JudgedMove move, Replay whole) {
        List<Step> steps = new ArrayList<>(reason(move));
        if (!whole.startsWith(ProofLine.afterMoves(move.game(), move.reason().orElseThrow()))) {
            Step first = steps.get(0);
            steps.set(
                    0,
                    new Step(
                            first.scene(),
                            first.headline(),
                            say("moment.best-defence").then(first.text())));
        }
        return steps;
    }

    private static List<Step> endingWith(List<Step> steps, Message more) {
        List<Step> all = new ArrayList<>(steps);
        Step last = all.remove(all.size() - 1);
        all.add(new Step(last.scene(), last.headline(), last.text().then(more)));
        return all;
    }
}
