package fourinarow.play.course;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * What Red must remember to beat perfect play: an answer to every best defence, until a plain proof takes over. Its
 * file has a position a line, the likeliest first, as {@code 44 4} or {@code 4444 plan}.
 */
public final class Repertoire {
    public static final String RESOURCE = "/fourinarow/play/course/repertoire.txt";
    public static final String PLAN = "plan";

    /** A position with Red to move, by its likeliest moves. With no column, remembering ends here. */
    public record Entry(Game game, Optional<Column> column) {
        /** Its name in saves. */
        public String id() {
            return "red-" + game;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Position, Entry> byPosition = new HashMap<>();

    public Repertoire(String file) {
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            String line = lines.nextToken();
            String answer = line.substring(line.indexOf(' ') + 1);
            Game game = Game.of(line.substring(0, line.indexOf(' ')));
            Entry entry = new Entry(
                    game, answer.equals(PLAN) ? Optional.empty() : Optional.of(Column.of(Integer.parseInt(answer))));
            entries.add(entry);
            byPosition.put(game.position(), entry);
        }
    }

    /** Those with a move to remember, the likeliest first. */
    public List<Entry> moves() {
        return entries.stream().filter(entry -> entry.column.isPresent()).toList();
    }

    /** The entry for a position or its mirror image. */
    public Optional<Entry> find(Position position) {
        return Optional.ofNullable(byPosition.get(position))
                .or(() -> Optional.ofNullable(byPosition.get(position.mirror())));
    }

    public Optional<Column> move(Position position) {
        return find(position)
                .flatMap(entry ->
                        entry.column.map(column -> entry.game.position().equals(position) ? column : column.mirror()));
    }

    /** The game after Red's move and each best defence. */
    List<Game> continuations(Game game) {
        List<Game> games = new ArrayList<>();
        move(game.position())
                .map(game::play)
                .ifPresent(moved -> moved.position().legalMoves().forEach(reply -> games.add(moved.play(reply))));
        games.removeIf(next -> find(next.position()).isEmpty());
        return games;
    }
}
