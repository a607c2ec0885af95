package fourinarow.tools.book;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.search.PositionRank;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The unfinished positions with so many discs, one of each mirror pair. Siblings are together, as they share the most work. */
final class Layers {
    private Layers() {}

    /** A list for each number of discs from 0. */
    static List<List<Position>> upTo(int discs) {
        List<List<Position>> layers = new ArrayList<>(List.of(List.of(Position.EMPTY)));
        while (layers.size() <= discs) {
            layers.add(after(layers.get(layers.size() - 1)));
        }
        return layers;
    }

    private static List<Position> after(List<Position> layer) {
        Map<Integer, Position> next = new LinkedHashMap<>();
        for (Position position : layer) {
            for (Column column : position.legalMoves()) {
                Position child = position.play(column);
                if (!child.isOver()) {
                    next.putIfAbsent(PositionRank.of(child.discs(child.toMove()), child.occupied()), child);
                }
            }
        }
        return List.copyOf(next.values());
    }
}
