package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.play.answers.Options;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What each column is worth, written above it. */
public final class ScoreRow {
    private final View board;
    private final View root;
    private final List<View> chips = new ArrayList<>();

    /** For a screen that already has its board. */
    public ScoreRow(Screen screen) {
        board = screen.root().find(".board");
        root = board.add(View.create("scores"));
        for (Column column : Column.ALL) {
            View chip = root.add(View.create("score"));
            chip.part("column").text(say("analysis.column").with("column", column));
            chips.add(chip);
        }
    }

    /** {@code played} is outlined; with {@code onlyPlayed}, the others are left for the player to find. */
    public void show(Options options, Optional<Column> played, boolean onlyPlayed) {
        Position position = options.game().position();
        Optional<Score> best = options.bestScore();
        reveal(!position.isOver());
        for (Column column : Column.ALL) {
            boolean isPlayed = played.equals(Optional.of(column));
            boolean told = position.canPlay(column) && (isPlayed || !onlyPlayed);
            Optional<Score> score = told ? options.score(column) : Optional.empty();
            Message words = score.map(known -> CoachWords.score(known, position))
                    .orElse(options.gaveUpOn(column) ? say("coach.score-unknown") : Message.NONE);
            View chip = chips.get(column.index());
            chip.flag("data-blank", !told)
                    .set(
                            "data-sign",
                            score.map(known -> CoachWords.scoreSign(known, position))
                                    .orElse(words))
                    .flag("data-played", isPlayed)
                    .flag("data-waiting", told && words.isNone())
                    .flag("data-best", score.isPresent() && score.equals(best));
            chip.part("result").text(words);
        }
    }

    public void hide() {
        reveal(false);
    }

    private void reveal(boolean shown) {
        root.show(shown);
        board.flag("data-scored", shown);
    }
}
