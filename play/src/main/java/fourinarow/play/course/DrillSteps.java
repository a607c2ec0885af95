package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.LineWords;
import fourinarow.play.coach.ReasonSteps;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the trainer shows of a drill: why its move is the one, and what is wrong with another. */
public final class DrillSteps {
    private final Replay game;
    private final Hole disc;
    private final Purpose purpose;
    private final Storyboard board;

    private DrillSteps(Drill drill, Purposes purposes) {
        game = drill.game();
        disc = landing(drill.wanted());
        purpose = purposes.of(game.board(), drill.wanted()).orElseThrow();
        board = new Storyboard(game);
    }

    /** A move that is new: what it does, where it leads, and what the most natural other move loses to. */
    public static List<Step> of(Drill drill, Purposes purposes) {
        DrillSteps steps = new DrillSteps(drill, purposes);
        steps.point();
        steps.aim();
        List<Step> all = new ArrayList<>(steps.board.steps());
        steps.purpose
                .natural()
                .filter(other -> other.reply().isPresent())
                .ifPresent(other ->
                        all.addAll(steps.refuted(other, say("trainer.why-not").with("column", other.move()))));
        // The last step is the one that the player acts on.
        all.add(new Step(
                new Storyboard(steps.game).mark(steps.disc, Mark.Kind.BEST).scene(),
                all.get(0).headline(),
                say("your-turn").asSentence()));
        return all;
    }

    /** A move that was tried in its place: what is wrong with it, and then the right one. */
    public static List<Step> of(Drill drill, Purposes purposes, JudgedMove tried) {
        DrillSteps steps = new DrillSteps(drill, purposes);
        List<Step> all = new ArrayList<>(steps.answer(tried));
        steps.point();
        all.addAll(steps.board.steps());
        return all;
    }

    private void point() {
        Purpose.Point point = purpose.point();
        switch (point.kind()) {
            case FORCES, WAITS, LIFTS -> board.threats(Side.RED, List.of(point.hole()));
            case HEADS_FOR, PREPARES, CLIMBS -> board.mark(point.hole(), Mark.Kind.LOOK);
            default -> {}
        }
        Side owner = switch (point.kind()) {
            case BLOCKS, STOPS, CUTS, DENIES, PREPARES -> Side.YELLOW;
            default -> Side.RED;
        };
        board.mark(disc, Mark.Kind.BEST)
                .shade(owner, List.of(point.line()))
                .tell(
                        say("trainer.play").with("column", disc.drop()),
                        say("trainer.point")
                                .with("kind", point.kind())
                                .with("direction", BoardWords.direction(point.line()))
                                .with("column", point.hole().drop())
                                .with("row", point.hole().rowNumber())
                                .then(purpose.winners().size() == 1 ? say("trainer.only") : Message.NONE));
    }

    private void aim() {
        Purpose.Aim aim = purpose.aim();
        board.mark(disc, Mark.Kind.BEST)
                .mark(aim.threat(), Mark.Kind.LOOK)
                .shade(Side.RED, List.of(aim.line()))
                .tell(
                        say("trainer.leads"),
                        say("trainer.aim")
                                .with("all", aim.count() == aim.endings())
                                .with("direction", BoardWords.direction(aim.line())));
    }

    private List<Step> answer(JudgedMove tried) {
        Move column = tried.move();
        Storyboard wrong = new Storyboard(game);
        if (purpose.winners().contains(column)) {
            return wrong.mark(landing(column), Mark.Kind.LOOK)
                    .tell(say("trainer.wins-too").with("column", column))
                    .steps();
        }
        Optional<Proof> allowed = tried.reason()
                .filter(reason ->
                        reason.effect().followsMove() && reason.proof().side() == Side.YELLOW)
                .map(Reason::proof);
        Optional<Move> reply = allowed.map(Proof::firstMove)
                .or(() -> tried.answers().to(tried.bestPlay()).map(line -> line.move(tried.number())));
        return purpose.natural()
                .filter(other -> other.move().equals(column))
                .or(() -> tried.forecast()
                        .filter(outcome -> reply.isPresent())
                        .map(outcome -> new Purpose.Alternative(
                                column,
                                outcome,
                                reply,
                                allowed.filter(proof ->
                                        proof.isPlain() && !proof.moves().isEmpty()))))
                .map(other -> refuted(other, Message.NONE))
                .orElse(wrong.mark(landing(column), Mark.Kind.WRONG)
                        .tell(say("trainer.lets-go").with("column", column))
                        .steps());
    }

    private List<Step> refuted(Purpose.Alternative other, Message headline) {
        Storyboard line = new Storyboard(game);
        Hole wrong = line.drop(other.move());
        line.mark(wrong, Mark.Kind.WRONG);
        if (other.tactic().isPresent()) {
            line.tell(
                    headline,
                    say("trainer.allows")
                            .with("column", other.move())
                            .with("wins", other.outcome() == Outcome.YELLOW_WINS));
            return ReasonSteps.refute(line, other.tactic().get()).steps().stream()
                    .map(step -> new Step(step.scene(), headline, step.text()))
                    .toList();
        }
        Hole reply = line.drop(other.reply().orElseThrow());
        Message text = say("trainer.answered")
                .with("column", other.move())
                .with("reply", reply.drop())
                .with("takes", reply.equals(disc))
                .with("wins", other.outcome() == Outcome.YELLOW_WINS);
        return line.tell(headline, line.imagined().board().isOver() ? LineWords.comment(line.imagined()) : text)
                .steps();
    }

    private Hole landing(Move column) {
        return game.board().landing(column.column()).orElseThrow();
    }
}
