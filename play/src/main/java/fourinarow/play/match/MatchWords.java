package fourinarow.play.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.BoardWords;
import fourinarow.play.game.Pair;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.RulesWords;
import fourinarow.play.history.Result;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The set-up panel, the playing screen and the results. */
public final class MatchWords {
    private MatchWords() {}

    /** What kind of game it is, and against whom. */
    public static Message tag(Match match) {
        Message kind = PlayerWords.kind(match.players());
        return RulesWords.after(match.isPractice() ? say("match.practice").with("kind", kind) : kind, match.rules());
    }

    /** What Continue would open. It has no room for both another game's name and the moves. */
    public static Message saved(Match match) {
        return !match.rules().isClassic()
                ? tag(match)
                : say("match.saved")
                        .with("kind", tag(match))
                        .with("moves", match.game().length());
    }

    public static Message player(Match match, Side side) {
        if (match.players() instanceof Pair pair) {
            return PlayerWords.person(pair, side);
        }
        return match.face(side).map(PlayerWords::name).orElse(say("you"));
    }

    /** Whose turn it is, or who won. */
    public static Message headline(Match match) {
        Board position = match.game().board();
        boolean alone = match.players().computer().isPresent();
        if (!match.isOver()) {
            return alone && match.awaitsPlayer() ? say("your-turn") : BoardWords.turn(player(match, position.toMove()));
        }
        return position.outcome()
                .flatMap(Outcome::winner)
                .map(winner -> match.isComputer(winner.other())
                        ? say("match.you-beat").with("name", player(match, winner.other()))
                        : BoardWords.wins(player(match, winner)))
                .orElse(BoardWords.outcome(Outcome.DRAW));
    }

    /** Why there are discs on the board before anybody has moved. */
    public static Message opening(Match match) {
        return !match.kind().isFair() || match.canUndo()
                ? Message.NONE
                : say("fair.given")
                        .with("repeated", match.kind() == Match.Kind.RETURN)
                        .with("discs", match.start().discs());
    }

    /** "Block column 5. Avoid column 3.", unless the player has something better to do. */
    public static Message dangers(Match match) {
        Board position = match.game().board();
        List<Hole> dangers = match.dangers();
        if (!dangers.isEmpty() && !Tactics.wins(position).isEmpty()) {
            return say("match.win-first").with("line", BoardWords.line(match.rules()));
        }
        Message blocks = Message.NONE;
        Message avoids = Message.NONE;
        for (Hole cell : dangers) {
            if (position.at(cell).isPresent()) {
                blocks = blocks.then(say("pop.danger")
                        .with("who", player(match, position.toMove().other()))
                        .with("pop", cell.drop()));
            } else if (isPlayable(cell, position)) {
                blocks = blocks.then(block(match, cell.drop()));
            } else if (!dangers.contains(position.landing(cell.column()).orElseThrow())) {
                avoids = avoids.then(say("match.avoid").with("column", cell.drop()));
            }
        }
        List<Move> safe = Tactics.safeMoves(position);
        boolean mustPop = !blocks.isNone() && !safe.isEmpty() && safe.stream().allMatch(Move::isPop);
        return blocks.then(mustPop ? say("pop.only-a-pop") : avoids);
    }

    /** In Pop Out, a pop may save the game where the block does not. */
    private static Message block(Match match, Move block) {
        Board position = match.game().board();
        List<Move> safe = Tactics.safeMoves(position);
        return safe.isEmpty() || safe.contains(block)
                ? say("match.block").with("column", block)
                : say("pop.no-block")
                        .with("who", player(match, position.toMove().other()))
                        .with("column", block);
    }

    private static boolean isPlayable(Hole cell, Board position) {
        return cell.row() == position.height(cell.column());
    }

    /** What a screen reader says when the game has gone from {@code before} to the match's. */
    public static Message announcement(Replay before, Match match) {
        Replay game = match.game();
        Message detail = match.isOver()
                ? BoardWords.ending(game).asSentence()
                : opening(match).then(dangers(match)).then(BoardWords.nearDraw(game));
        // A win against the computer is a sentence already.
        boolean won = match.isOver()
                && match.players()
                        .own()
                        .map(Outcome::winFor)
                        .equals(game.board().outcome());
        return change(before, match)
                .then(won ? headline(match) : headline(match).asSentence())
                .then(detail);
    }

    private static Message change(Replay before, Match match) {
        Replay game = match.game();
        if (game.length() <= before.length()) {
            int discs = before.length() - game.length();
            return discs == 0
                    ? Message.NONE
                    : say("match.took-back")
                            .with("discs", discs)
                            .with("pop", match.rules().popOut());
        }
        Side mover = game.board().toMove().other();

        return match.isComputer(mover.other())
                ? BoardWords.youPlayed(game)
                : BoardWords.played(player(match, mover), game);
    }

    /** Why the scoreboard or the rating did not move as the player might expect. {@code counted} is this ending's result. */
    public static Message footnote(Match match, Optional<Result> counted) {
        boolean rated = match.players().computer().isPresent() && match.rules().isClassic();
        if (match.isPractice()) {
            return say("match.not-counted");
        } else if (counted.isEmpty()) {
            return (rated ? say("match.not-rated") : Message.NONE).then(say("match.first-ending"));
        } else if (match.kind().isFair()) {
            return say("fair.next").with("same", match.kind() == Match.Kind.FAIR);
        }
        return rated && match.helped()
                ? say("match.helped").with("won", counted.get().isWin())
                : Message.NONE;
    }
}
