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

/** A value of a JSON file, and the games in it: a text, an array, an object that names one, or Kaggle's replay. */
record JsonValue(int line, JsonNode node) {
    /** The whole value as one game or board. */
    Item position() {
        String text = node.isContainerNode()
                ? text()
                : node.isNull() ? "" : node.asText().isEmpty() ? "[]" : node.asText();
        return Item.of(line, text);
    }

    /** Of an object, in the field that the user named or in a known one. A refusal names the fields that would give games. */
    List<Item> games(Optional<String> field) {
        List<Item> items =
                field.map(name -> node.has(name) ? under(name) : noGame()).orElseGet(this::known);
        if (items.size() > 1 || items.get(0).fault().isEmpty() || node.has("steps")) {
            return items;
        }
        String names = node.propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> isGame(under(name).get(0).text()))
                .map(Quote::of)
                .collect(Collectors.joining(", "));
        return names.isEmpty()
                ? items
                : refused("It is not clear which field of that object is the game. Name it with --column: " + names
                        + ".");
    }

    /** Of an array: single moves or cells, a board's rows, or a table's row, which mixes numbers and texts. */
    boolean isOnePosition() {
        boolean singles = node.valueStream()
                .allMatch(part -> part.isValueNode()
                        && (part.isNull() || part.asText().matches("-?\\d(\\.0)?|\\D?|[a-gA-G][1-6]")));
        boolean mixed = node.valueStream().anyMatch(JsonNode::isNumber)
                && node.valueStream().anyMatch(part -> !part.isNumber() && !part.isNull());
        String rows = parts().map(JsonValue::text).collect(Collectors.joining("\n"));
        boolean board = node.size() > 1
                && node.valueStream().noneMatch(JsonNode::isObject)
                && (isBoard() || Notation.readAll(rows).size() == 1);
        return singles || mixed || board;
    }

    private List<Item> known() {
        if (node.path("info").has("actionHistory") || node.path("steps").isArray()) {
            return replay();
        }
        List<String> names = Columns.NAMES.stream()
                .filter(name -> node.has(name) && !isCount(node.get(name)))
                .toList();
        if (names.isEmpty() && node.has("observation")) {
            return under("observation");
        }
        return names.size() == 1 ? under(names.get(0)) : noGame();
    }

    private List<Item> under(String name) {
        JsonValue found = new JsonValue(line, node.get(name));
        JsonNode mover = node.has("mark") ? node.get("mark") : node.path("current_player");
        if (node.path("rules").isTextual()
                && found.node.isTextual()
                && found.node.asText().matches("[1-9p=]*")) {
            return List.of(Item.of(line, node.get("rules").asText() + "." + found.node.asText()));
        } else if (found.node.isArray() && !mover.isMissingNode() && found.isBoard()) {
            return List.of(Item.of(line, "{\"board\": " + found.text() + ", \"mark\": " + mover + "}"));
        }
        return (found.node.isArray() && !found.isOnePosition() ? found.parts() : Stream.of(found))
                .flatMap(each -> each.node.isObject() ? each.known().stream() : Stream.of(each.position()))
                .toList();
    }

    /** Each step of Kaggle's has the action of whoever was active in the step before. */
    private List<Item> replay() {
        JsonNode rules = node.path("configuration");
        if (rules.path("columns").asInt(Column.ALL.size()) != Column.ALL.size()
                || rules.path("rows").asInt(Cell.ROWS) != Cell.ROWS
                || rules.path("inarow").asInt(4) != 4) {
            return new JsonValue(line, rules).refused("That is a replay of another game than four in a row on 7 by 6.");
        }
        StringBuilder columns =
                new StringBuilder(node.path("info").path("actionHistory").toString());
        JsonNode steps = node.path("steps");
        for (int step = 1; step < steps.size() && !node.path("info").has("actionHistory"); step++) {
            int mover = steps.path(step - 1).path(0).path("status").asText().equals("ACTIVE") ? 0 : 1;
            int action = steps.path(step).path(mover).path("action").asInt(-1);
            // An agent that failed has lost without a move.
            columns.append(action >= 0 && action < Column.ALL.size() ? action : "");
        }
        return List.of(Item.of(line, PlainText.lettered(columns.toString())));
    }

    private List<Item> noGame() {
        return refused("That JSON object has no game in a field of its own. Write each as {\"moves\": \"4453\"}.");
    }

    private List<Item> refused(String fault) {
        return List.of(new Item(line, "", List.of(node.toString()), fault));
    }

    private Stream<JsonValue> parts() {
        return node.valueStream().map(part -> new JsonValue(line, part));
    }

    private boolean isBoard() {
        return Notation.read(text()) instanceof Reading.Board;
    }

    private String text() {
        return node.toString().replaceAll("\" ?\"|null", "\".\"");
    }

    private static boolean isGame(String text) {
        return !text.isEmpty() && Notation.read(text) instanceof Reading.Found;
    }

    /** A bare number such as 12 is more likely how many moves there were. */
    private static boolean isCount(JsonNode value) {
        return value.isInt() && value.asInt() <= Position.CELLS;
    }
}
