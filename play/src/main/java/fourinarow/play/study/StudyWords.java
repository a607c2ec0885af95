package fourinarow.play.study;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.BoardWords;
import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** A study and its moves, for those who see them and those who hear them. */
public final class StudyWords {
    private StudyWords() {}

    /** "3... d6", for a game's last move. */
    public static Message move(Replay game) {
        return say("studies.move")
                .with("number", StudyText.number(game.length()))
                .with("move", StudyText.move(game));
    }

    public static Message sign(Sign sign) {
        return say("studies.sign").with("sign", sign);
    }

    /** A player's own words. */
    public static Message text(String text) {
        return text.isEmpty() ? Message.NONE : say("name").with("name", text);
    }

    /** All that is written about a move, to be read out. */
    public static Message remark(Remark remark) {
        List<String> cells = new ArrayList<>();
        remark.marks().forEach(cell -> cells.add(cell.toString()));
        return (remark.sign() == Sign.NONE ? Message.NONE : sign(remark.sign()).asSentence())
                .then(text(remark.note()))
                .then(cells.isEmpty() ? Message.NONE : say("studies.marked").with("cells", String.join(", ", cells)));
    }

    /** Which moves follow, where there is a choice. */
    public static Message fork(Branch branch) {
        List<String> moves = new ArrayList<>();
        branch.next().forEach(next -> moves.add(StudyText.move(next.game())));
        return moves.size() < 2 ? Message.NONE : say("studies.fork").with("moves", String.join(", ", moves));
    }

    public static Message title(SavedStudy saved) {
        Message title = text(saved.title()).or(say("studies.position"));
        return saved.copy() ? say("studies.copy").with("title", title) : title;
    }

    public static Message tooLarge() {
        return say("studies.too-large")
                .with("moves", Study.MOST_MOVES)
                .with("line", Study.LONGEST_LINE)
                .with("characters", Study.MOST_CHARACTERS);
    }

    /** A position for those who cannot see its picture. */
    public static Message picture(Replay game, List<Hole> marks) {
        Board board = game.board();
        Message words = RulesWords.tag(board.rules()).asSentence();
        for (int column = 0; column < board.rules().width(); column++) {
            words = words.then(BoardWords.column(board, column).asSentence());
        }
        Message state = board.outcome()
                .map(BoardWords::outcome)
                .orElse(say("studies.to-play").with("side", BoardWords.side(board.toMove())));
        return say("studies.from-the-bottom")
                .then(words)
                .then(remark(new Remark(Sign.NONE, "", marks)))
                .then(state.asSentence());
    }
}
