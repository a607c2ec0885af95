package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Series;
import java.util.ArrayList;
import java.util.List;

/** Won positions that Red plays out against perfect defence. */
public final class Endings {
    public static final String WALK = "backwards";
    public static final String FINISH = "finish";

    /** The repertoire's likeliest line, played on to Red's last disc. */
    static final String MODEL_GAME = "44444156666123332462211251333255556177777";

    private static final int FIRST_START = 38;
    private static final int DISCS_EARLIER = 4;

    private Endings() {}

    /** The model game from near its end, and earlier each time. The empty board is left for a real game. */
    public static Series backwards() {
        List<Puzzle> starts = new ArrayList<>();
        List<Message> script = new ArrayList<>();
        for (int discs = FIRST_START; discs > 0; discs -= DISCS_EARLIER) {
            starts.add(playOut(MODEL_GAME.substring(0, discs)));
            script.add(say("course.backwards-step").with("first", discs == FIRST_START));
        }
        script.add(say("course.backwards-end"));
        return new Series(WALK, say("course.backwards"), starts, script);
    }

    /** Where a line of the repertoire ends. */
    public static Series finish(Replay line) {
        return new Series(
                FINISH,
                say("course.finish"),
                List.of(playOut(line.toString())),
                List.of(say("course.finish-step"), say("course.finish-end")));
    }

    private static Puzzle playOut(String moves) {
        return new Puzzle(moves, Puzzle.Theme.PLAY_OUT, Puzzle.HARDEST);
    }
}
