package fourinarow.play.course;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import java.util.List;
import java.util.stream.IntStream;

/** What a step of a demonstration may say has just happened. Any other claim is about its position, and left to {@link Claims}. */
final class Events {
    private final Scene scene;
    private final Replay game;
    private final Replay before;

    Events(Scene scene) {
        this.scene = scene;
        game = scene.game();
        before = game.first(game.length() - scene.falling());
    }

    boolean holds(String claim) {
        String[] parts = claim.split(":", -1);
        Board position = game.board();
        List<Move> fallen = game.moves().subList(before.length(), game.length());
        return switch (parts[0]) {
            case "made" ->
                position.winningLines().size() == 1
                        && Slugs.of(Side.toMoveAfter(game.length() - 1)).equals(parts[1])
                        && Claims.direction(position.winningLines().get(0)).equals(parts[2]);
            case "two" -> Claims.hasTwoThreats(position, parts[1]);
            case "seven" -> Claims.hasTwoThreats(position, "seven") && isSeven();
            case "blocked" ->
                Tactics.blocks(game.first(game.length() - 1).board()).equals(List.of(game.move(game.length() - 1)));
            case "blocked-one" ->
                Claims.hasTwoThreats(before.board(), "two")
                        && Tactics.blocks(before.board()).contains(fallen.get(0));
            case "cornered" -> Tactics.notUnderThreat(before.board()).isEmpty();
            case "defused" -> !Claims.winsInTwo(position) && new Claims(before).holds("exposed");
            case "on-top" ->
                !fallen.isEmpty()
                        && IntStream.range(0, fallen.size())
                                .allMatch(i -> fallen.get(i).equals(fallen.get(i ^ 1)));
            default -> new Claims(game).holds(claim);
        };
    }

    /** Whether a row and a diagonal are traced, three discs each, to one corner. */
    private boolean isSeven() {
        List<WinningLine> strokes = scene.lines();
        return strokes.stream().map(Claims::direction).toList().equals(List.of("across", "diagonal"))
                && strokes.stream().allMatch(stroke -> stroke.holes().size() == 3)
                && strokes.get(0).last().equals(strokes.get(1).last());
    }
}
