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
import java.util.stream.Stream;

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

    /** A refusal names the fields that would give games. */
    List<Item> in(JsonNode object, int line) {
        List<Item> items = field.filter(object::has)
                .map(name -> content(object, name, line))
                .orElseGet(() -> field.isPresent() ? List.of(noGame(object, line)) : known(object, line));
        if (items.size() > 1 || items.get(0).fault().isEmpty() || object.has("steps")) {
            return items;
        }
        String names = object.propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> content(object, name, line).stream()
                        .limit(1)
                        .anyMatch(
                                item -> !item.text().isEmpty() && Notation.read(item.text()) instanceof Reading.Found))
                .map(Quote::of)
                .collect(Collectors.joining(", "));
        return names.isEmpty()
                ? items
                : List.of(refused(
                        object,
                        line,
                        "It is not clear which field of that object is the game. Name it with --column: " + names
                                + "."));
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

    private static List<Item> known(JsonNode object, int line) {
        if (object.path("info").has("actionHistory") || object.path("steps").isArray()) {
            return List.of(replay(object, line));
        }
        List<String> names = Columns.NAMES.stream()
                .filter(name -> object.has(name) && !isCount(object.get(name)))
                .toList();
        if (names.isEmpty() && object.has("observation")) {
            return content(object, "observation", line);
        }
        return names.size() == 1 ? content(object, names.get(0), line) : List.of(noGame(object, line));
    }

    private static List<Item> content(JsonNode object, String name, int line) {
        JsonNode found = object.get(name);
        if (object.path("rules").isTextual()
                && found.isTextual()
                && found.asText().matches("[1-9p=]*")) {
            return List.of(Item.of(line, object.get("rules").asText() + "." + found.asText()));
        }
        JsonNode mover = object.has("mark") ? object.get("mark") : object.path("current_player");
        if (found.isArray() && !mover.isMissingNode() && Notation.read(text(found)) instanceof Reading.Board) {
            return List.of(Item.of(line, "{\"board\": " + text(found) + ", \"mark\": " + mover + "}"));
        }
        return (found.isArray() && !found.isEmpty() && !isOnePosition(found) ? found.valueStream() : Stream.of(found))
                .flatMap(each -> each.isObject() ? known(each, line).stream() : Stream.of(position(each, line)))
                .toList();
    }

    private static Item noGame(JsonNode object, int line) {
        return refused(
                object,
                line,
                "That JSON object has no game in a field of its own. Write each as {\"moves\": \"4453\"}.");
    }

    private static Item refused(JsonNode object, int line, String fault) {
        return new Item(line, "", List.of(object.toString()), fault);
    }

    /** Each step of Kaggle's has the action of whoever was active in the step before. */
    private static Item replay(JsonNode replay, int line) {
        JsonNode rules = replay.path("configuration");
        if (rules.path("columns").asInt(Column.ALL.size()) != Column.ALL.size()
                || rules.path("rows").asInt(Cell.ROWS) != Cell.ROWS
                || rules.path("inarow").asInt(4) != 4) {
            return refused(rules, line, "That is a replay of another game than four in a row on 7 by 6.");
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
