package fourinarow.app.input;

import com.fasterxml.jackson.databind.JsonNode;
import fourinarow.app.terminal.Quote;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Columns;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The games in JSON values: texts, arrays, objects that name one, and Kaggle's replays.
 *
 * @param field the one that the user named
 */
record JsonValues(Optional<String> field) {
    boolean isWanted(String name) {
        return field.filter(name::equals).isPresent();
    }

    static Item position(JsonNode node, int line) {
        String text = node.isContainerNode()
                ? text(node)
                : node.isNull() ? "" : node.asText().isEmpty() ? "[]" : node.asText();
        return Item.of(line, text);
    }

    List<Item> in(JsonNode object, int line) {
        List<String> names = object.propertyStream()
                .filter(each -> field.isPresent()
                        ? isWanted(each.getKey())
                        : Columns.NAMES.contains(each.getKey()) && !isCount(each.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        if (field.isEmpty()
                && (object.path("info").has("actionHistory")
                        || object.path("steps").isArray())) {
            return List.of(replay(object, line));
        } else if (names.isEmpty() && object.path("observation").isContainerNode()) {
            return content(object.get("observation"), object, line);
        } else if (names.size() == 1 && !(object.get(names.get(0)).isObject() && field.isPresent())) {
            return content(object.get(names.get(0)), object, line);
        }
        String games = object.propertyStream()
                .filter(each -> !each.getValue().isObject()
                        && Notation.read(position(each.getValue(), line).text()) instanceof Reading.Found)
                .map(each -> Quote.of(each.getKey()))
                .collect(Collectors.joining(", "));
        return List.of(new Item(
                line,
                "",
                List.of(object.toString()),
                games.isEmpty() || object.has("0")
                        ? "That is a JSON object with no game or board in a field of its own. Write each as {\"moves\": \"4453\"}."
                        : "That is a JSON object, and it is not clear which field is the game. Name it with --column: "
                                + games + "."));
    }

    /** Single moves or cells, a board's rows, or a table's row: it mixes numbers and texts. */
    static boolean isOnePosition(JsonNode array) {
        boolean singles = array.valueStream()
                .allMatch(part -> part.isValueNode()
                        && (part.isNull() || part.asText().matches("-?\\d(\\.0)?|\\D?|[a-gA-G][1-6]")));
        boolean mixed = array.valueStream().anyMatch(JsonNode::isNumber)
                && array.valueStream().anyMatch(part -> !part.isNumber() && !part.isNull());
        String rows = array.valueStream().map(JsonValues::text).collect(Collectors.joining("\n"));
        boolean board = array.size() > 1
                && array.valueStream().noneMatch(JsonNode::isObject)
                && (Notation.read(text(array)) instanceof Reading.Board
                        || Notation.readAll(rows).size() == 1);
        return !array.isEmpty() && (singles || mixed || board);
    }

    private List<Item> content(JsonNode found, JsonNode object, int line) {
        JsonNode mover = object.has("mark") ? object.get("mark") : object.path("current_player");
        if (found.isObject()) {
            return in(found, line);
        } else if (found.isArray() && !found.isEmpty() && !isOnePosition(found)) {
            return found.valueStream()
                    .flatMap(each -> (each.isObject() ? in(each, line) : List.of(position(each, line))).stream())
                    .toList();
        }
        boolean board =
                found.isArray() && !mover.isMissingNode() && Notation.read(text(found)) instanceof Reading.Board;
        return List.of(
                board
                        ? Item.of(line, "{\"board\": " + text(found) + ", \"mark\": " + mover + "}")
                        : position(found, line));
    }

    /** Each step of Kaggle's has the action of whoever was active in the step before. */
    private static Item replay(JsonNode replay, int line) {
        JsonNode rules = replay.path("configuration");
        if (rules.path("columns").asInt(Column.ALL.size()) != Column.ALL.size()
                || rules.path("rows").asInt(Cell.ROWS) != Cell.ROWS
                || rules.path("inarow").asInt(4) != 4) {
            return new Item(
                    line,
                    "",
                    List.of(rules.toString()),
                    "That is a replay of another game than four in a row on 7 by 6.");
        }
        StringBuilder columns =
                new StringBuilder(replay.path("info").path("actionHistory").toString());
        JsonNode steps = replay.path("steps");
        for (int step = 1; step < steps.size() && !replay.path("info").has("actionHistory"); step++) {
            int mover = steps.path(step - 1).path(0).path("status").asText().equals("ACTIVE") ? 0 : 1;
            int action = steps.path(step).path(mover).path("action").asInt(-1);
            // An agent that failed has lost without a move.
            columns.append(action >= 0 && action < Column.ALL.size() ? action : "");
        }
        return Item.of(line, PlainText.lettered(columns.toString()));
    }

    /** A bare number such as 12 is more likely how many moves there were. */
    private static boolean isCount(JsonNode value) {
        return value.isInt() && value.asInt() <= Position.CELLS;
    }

    private static String text(JsonNode node) {
        return node.toString().replaceAll("\" ?\"|null", "\".\"");
    }
}
