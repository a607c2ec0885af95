package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.play.analysis.Resistance;
import fourinarow.play.analysis.ResistanceWords;
import fourinarow.play.answers.Options;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What each move is worth: a drop's above its column, and a pop's below its handle. */
public final class ScoreRow {
    private final View board;
    private final List<View> rows = new ArrayList<>();
    private final Map<Move, View> chips = new HashMap<>();

    /** For a screen that already has its board. */
    public ScoreRow(Screen screen, Rules rules) {
        board = screen.root().find(".board");
        addRow(rules, Move.Kind.DROP);
        if (rules.popOut()) {
            addRow(rules, Move.Kind.POP);
        }
    }

    /** {@code played} is outlined; with {@code onlyPlayed}, the others are left for the player to find. */
    public void show(Options options, Optional<Move> played, boolean onlyPlayed) {
        Board position = options.game().board();
        Optional<Forecast> best = options.best().flatMap(options::score);
        reveal(!position.isOver());
        chips.forEach((move, chip) -> {
            boolean isPlayed = played.equals(Optional.of(move));
            boolean told = position.canPlay(move) && (isPlayed || !onlyPlayed);
            Optional<Forecast> score = told ? options.score(move) : Optional.empty();
            Message words = told ? score.map(CoachWords::score).orElseGet(() -> estimate(options, move)) : Message.NONE;
            chip.flag("data-blank", !told)
                    .set(
                            "data-sign",
                            score.map(CoachWords::scoreSign)
                                    .or(() -> chances(options, move).map(Message::number))
                                    .orElse(words))
                    .flag("data-played", isPlayed)
                    .flag("data-estimate", score.isEmpty())
                    .flag("data-waiting", told && words.isNone())
                    .flag(
                            "data-best",
                            score.isPresent()
                                    ? score.equals(best)
                                    : told && options.best().equals(Optional.of(move)));
            chip.part("result").text(words);
        });
    }

    /** After {@link #show}: adds to each result how hard the move is to answer, and sets off the hardest instead of the best. */
    public void add(Optional<Resistance> resistance) {
        List<Move> hardest = resistance.map(Resistance::hardest).orElse(List.of());
        chips.forEach((move, chip) -> {
            chip.part("figures")
                    .text(resistance
                            .filter(known -> known.options().game().board().canPlay(move))
                            .map(known -> ResistanceWords.figures(known, move))
                            .orElse(Message.NONE));
            if (resistance.isPresent()) {
                chip.flag("data-best", hardest.contains(move));
            }
        });
    }

    public void hide() {
        reveal(false);
    }

    private static Message estimate(Options options, Move move) {
        return chances(options, move)
                .map(percent -> say("percent").with("percent", percent))
                .orElse(options.gaveUpOn(move) ? say("coach.score-unknown") : Message.NONE);
    }

    private static Optional<Integer> chances(Options options, Move move) {
        return options.chances(move).flatMap(any -> options.share(move));
    }

    private void addRow(Rules rules, Move.Kind kind) {
        View row = board.add(View.create("scores")).set("data-kind", kind);
        for (int column = 0; column < rules.width(); column++) {
            Move move = new Move(kind, column);
            View chip = row.add(View.create("score"));
            chip.part("column").text(say("analysis.column").with("column", move));
            chips.put(move, chip);
        }
        rows.add(row);
    }

    private void reveal(boolean shown) {
        rows.forEach(row -> row.show(shown));
        board.flag("data-scored", shown);
    }
}
