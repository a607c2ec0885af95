package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Diagram;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import java.util.List;

/** How the win against perfect play goes, told on a model game, and last the board on which the branches part. */
public final class TrainerIntro {
    private static final int TRUNK = 5;

    /** After this many discs, Red makes Yellow block right under row 5. */
    private static final int LEVER = 30;

    /** The discs under the model game's threat, and those that use up the last safe cells. */
    private static final int LAST_DISCS = 6;

    private TrainerIntro() {}

    public static List<Step> steps() {
        Replay model = Replay.of(Endings.MODEL_GAME);
        Replay trunk = model.first(TRUNK);
        Replay waiting = model.first(model.length() - LAST_DISCS);
        Hole threat = model.latest().orElseThrow();
        Storyboard lever = new Storyboard(model.first(LEVER));
        lever.drop(model.move(LEVER));
        List<WinningLine> forcing =
                Completions.completedBy(lever.imagined().board(), Side.RED, lever.drop(model.move(LEVER + 1)));
        lever.drop(model.move(LEVER + 2));
        Storyboard map = new Storyboard(trunk);
        trunk.board().legalMoves().forEach(parting -> map.markLast(trunk.play(parting), Mark.Kind.LOOK));
        return List.of(
                new Step(
                        new Scene(trunk, List.of(), List.of(), List.of(), false, TRUNK),
                        say("trainer.start"),
                        say("trainer.start-text")),
                new Step(Diagram.read(trunk + " a5-g5:red dim"), say("trainer.goal"), say("trainer.goal-text")),
                new Step(lever.shade(Side.RED, forcing).scene(), say("trainer.lever"), say("trainer.lever-text")),
                new Step(
                        new Storyboard(waiting)
                                .threats(Side.RED, List.of(threat))
                                .shade(Side.RED, model.board().winningLines())
                                .scene(),
                        say("trainer.later"),
                        say("trainer.later-text").with("column", threat.drop())),
                new Step(
                        new Scene(model, List.of(), model.board().winningLines(), List.of(), true, LAST_DISCS),
                        say("trainer.wait"),
                        say("trainer.wait-text")),
                new Step(map.scene(), say("trainer.map"), say("trainer.map-text")));
    }
}
