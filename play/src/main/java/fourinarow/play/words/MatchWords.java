package fourinarow.play.words;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.Result;
import fourinarow.play.match.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The set-up panel, the playing screen and the results. */
public final class MatchWords {
    private MatchWords() {}

    public static String kind(GameKind kind) {
        return switch (kind) {
            case EASY -> "Easy";
            case MEDIUM -> "Medium";
            case HARD -> "Hard";
            case CRAZY -> "Crazy";
            case TWO_PLAYERS -> "2 Players";
            case ONLINE -> "Online";
        };
    }

    public static String about(Level level) {
        return switch (level) {
            case EASY -> "Makes mistakes. Warns you of danger.";
            case MEDIUM -> "Looks a little ahead. Always blocks.";
            case HARD -> "Looks eight discs ahead. Lays traps.";
            case CRAZY -> "Perfect. Only going first can win.";
        };
    }

    public static String scoreboard(GameKind kind) {
        return (kind.level().isPresent() ? "Against " : "") + kind(kind);
    }

    public static String resetQuestion(GameKind kind) {
        return "Reset the " + kind(kind) + " scoreboard?";
    }

    /** What Continue would open. */
    public static String saved(Match match) {
        return kind(match.kind()) + " · " + BoardWords.count(match.game().length(), "move");
    }

    public static String player(Match match, Side side) {
        return match.kind().level().isEmpty() ? BoardWords.side(side) : side == match.side() ? "You" : "Computer";
    }

    /** Whose turn it is, or who won. */
    public static String headline(Match match) {
        Position position = match.game().position();
        Optional<Outcome> outcome = position.outcome();
        if (match.kind().level().isEmpty() || outcome.equals(Optional.of(Outcome.DRAW))) {
            return outcome.map(BoardWords::outcome).orElse(BoardWords.turn(position.toMove()));
        }
        if (outcome.isPresent()) {
            return outcome.get() == Outcome.winFor(match.side()) ? "You win" : "The computer wins";
        }
        return match.awaitsPlayer() ? "Your turn" : "Computer’s turn";
    }

    /** "Block column 5. Avoid column 3."; empty if there is no danger to tell of. */
    public static String dangers(Match match) {
        Position position = match.game().position();
        List<Cell> dangers = match.dangers();
        List<String> blocks = new ArrayList<>();
        List<String> avoids = new ArrayList<>();
        for (Cell cell : dangers) {
            Cell landing = position.landing(cell.column()).orElseThrow();
            if (cell.equals(landing)) {
                blocks.add("Block column " + cell.column().number() + ".");
            } else if (!dangers.contains(landing)) {
                avoids.add("Avoid column " + cell.column().number() + ".");
            }
        }
        blocks.addAll(avoids);
        return String.join(" ", blocks);
    }

    public static String howToDrop(boolean touch) {
        return touch ? "Tap a column" : "Click a column, or press 1 to 7";
    }

    /** What a screen reader says when the game has gone from {@code before} to the match's. */
    public static String announcement(Game before, Match match) {
        Game game = match.game();
        String change = "";
        if (game.length() < before.length()) {
            change = "Took back " + BoardWords.count(before.length() - game.length(), "disc") + ". ";
        } else if (game.length() > before.length()) {
            String mover = player(match, game.position().toMove().other());
            change = BoardWords.played(mover, game.latest().orElseThrow()) + " ";
        }
        String detail = match.isOver() ? BoardWords.ending(game) + "." : dangers(match);
        return change + headline(match) + "." + (detail.isEmpty() ? "" : " " + detail);
    }

    /** Why the scoreboard did not move as the player might expect; empty if it did. */
    public static String footnote(Match match, Optional<Result> counted) {
        if (counted.isEmpty()) {
            return "A practice game: not counted.";
        }
        Result result = counted.get();
        if (!result.moves().equals(match.game().toString()) || result.helped() != match.helped()) {
            return "Only this game’s first ending counts.";
        }
        boolean streakKept = result.isWin() && result.helped() && result.kind() != GameKind.TWO_PLAYERS;
        return streakKept ? "With Undo or a hint, so the streak is unchanged." : "";
    }
}
