package fourinarow.play.answers;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import fourinarow.engine.worker.ColumnQuestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The columns that can be played next in a game, and their scores as far as they are known. */
public record Options(Game game, Answers answers) {
    public List<ColumnQuestion> questions() {
        List<ColumnQuestion> questions = new ArrayList<>();
        for (Column column : Column.CENTRE_FIRST) {
            if (game.position().canPlay(column)) {
                questions.add(new ColumnQuestion(game, column));
            }
        }
        return questions;
    }

    public Optional<Score> score(Column column) {
        return answers.to(new ColumnQuestion(game, column));
    }

    public boolean gaveUpOn(Column column) {
        return answers.gaveUpOn(new ColumnQuestion(game, column));
    }

    /** The best column that is nearest the centre; empty until every score is known. */
    public Optional<Column> best() {
        Column best = null;
        int highest = Integer.MIN_VALUE;
        for (ColumnQuestion question : questions()) {
            Optional<Score> score = answers.to(question);
            if (score.isEmpty()) {
                return Optional.empty();
            } else if (score.get().value() > highest) {
                highest = score.get().value();
                best = question.column();
            }
        }
        return Optional.ofNullable(best);
    }

    /** The position's own score. */
    public Optional<Score> bestScore() {
        return best().flatMap(this::score);
    }
}
