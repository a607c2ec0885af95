package fourinarow.play.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** Which move is hardest to answer, and why. */
public final class ResistanceWords {
    private ResistanceWords() {}

    /** Under a column's result: its good replies, and its chances. */
    public static Message figures(Resistance resistance, Move move) {
        Message replies = resistance
                .replies(move)
                .map(known -> say("resistance.replies")
                        .with("keeping", known.keeping())
                        .with("all", known.all()))
                .orElse(Message.NONE);
        // An unproved move shows its chances already.
        Message chances = resistance
                .chances(move)
                .filter(any -> resistance.options().score(move).isPresent())
                .map(percent -> say("percent").with("percent", percent))
                .orElse(Message.NONE);
        return say("resistance.figures").with("replies", replies).with("chances", chances);
    }

    public static Message legend(Board position) {
        return say("resistance.legend")
                .with("other", BoardWords.side(position.toMove().other()))
                .with("side", BoardWords.side(position.toMove()));
    }

    public static Message of(Resistance resistance) {
        List<Move> hardest = fromTheLeft(resistance.hardest());
        if (hardest.isEmpty()) {
            return CoachWords.pending(
                    resistance.options().answers().next(resistance.questions()).isPresent());
        }

        Move move = hardest.get(0);
        Board position = resistance.options().game().board();
        String result = resistance
                .options()
                .score(move)
                .map(score -> score.isWin() ? "win" : score.isLoss() ? "loss" : "draw")
                .orElse("unproved");
        Message named = resistance.equalMoves().size() == 1
                ? say("resistance.only").with("result", result).with("column", move)
                : say("resistance.hardest").with("result", result).with("columns", hardest);
        return named.then(
                        why(resistance, move, BoardWords.side(position.toMove().other())))
                .then(inPractice(resistance, move, BoardWords.side(position.toMove())));
    }

    private static Message why(Resistance resistance, Move move, Message other) {
        return resistance
                .replies(move)
                .map(known -> resistance.hasObviousReply(move)
                        ? say("resistance.obvious").with("other", other)
                        : say("resistance.narrow")
                                .with("other", other)
                                .with("keeping", known.keeping())
                                .with("all", known.all())
                                .with(
                                        "win",
                                        resistance
                                                .options()
                                                .score(move)
                                                .orElseThrow()
                                                .isLoss()))
                .orElse(Message.NONE);
    }

    /** The move that tests a strong player need not be the one that ordinary players go wrong against. */
    private static Message inPractice(Resistance resistance, Move hardest, Message side) {
        List<Move> likeliest = fromTheLeft(resistance.likelierThan(hardest));
        return resistance
                .chances(likeliest.isEmpty() ? hardest : likeliest.get(0))
                .map(percent -> likeliest.isEmpty()
                        ? say("resistance.chances").with("side", side).with("percent", percent)
                        : say("resistance.likeliest").with("columns", likeliest).with("percent", percent))
                .orElse(Message.NONE);
    }

    private static List<Move> fromTheLeft(List<Move> moves) {
        List<Move> sorted = new ArrayList<>(moves);
        sorted.sort((a, b) -> a.column() - b.column());
        return sorted;
    }
}
