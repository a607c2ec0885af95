package fourinarow.app.input;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.PositionReader;
import fourinarow.engine.notation.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One JSON value or many: games, boards, lists of them, objects that name one, and Kaggle's replays. */
record JsonFile(TextFile file, Optional<String> field) implements Shape {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** An array with more elements is a list of positions, and is never held whole. */
    private static final int LONGEST_POSITION = 2 * Position.CELLS;

    /** Empty unless all of the file is JSON. One that only begins like a list of JSON texts or objects is refused. */
    static Optional<Shape> of(TextFile file, String start, Optional<String> field) throws IOException {
        if (!start.matches("(?s)\\s*[\\[{\"].*")) {
            return Optional.empty();
        }
        try (JsonParser parser = JSON.createParser(file.open())) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return Optional.of(new JsonFile(file, field));
        } catch (JacksonException broken) {
            if (start.matches("(?s)\\s*(\\[\\s*\\{|\\{|\\[)\\s*\".*")) {
                throw new IOException(
                        "Its JSON is broken at line " + broken.getLocation().getLineNr() + ".", broken);
            }
            return Optional.empty();
        }
    }

    @Override
    public void forEach(Consumer<Item> action) throws IOException {
        try (JsonParser parser = JSON.createParser(file.open())) {
            while (parser.nextToken() != null) {
                int line = parser.currentTokenLocation().getLineNr();
                if (parser.isExpectedStartArrayToken()) {
                    array(parser, line, action);
                } else {
                    value(JSON.readTree(parser), line, action);
                }
            }
        }
    }

    private void array(JsonParser parser, int line, Consumer<Item> action) throws IOException {
        ArrayNode start = JSON.createArrayNode();
        List<Integer> lines = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int at = parser.currentTokenLocation().getLineNr();
            if (lines.size() == LONGEST_POSITION && !start.isEmpty()) {
                each(start, lines, action);
                start.removeAll();
            }
            JsonNode element = JSON.readTree(parser);
            if (lines.size() < LONGEST_POSITION) {
                lines.add(at);
                start.add(element);
            } else {
                value(element, at, action);
            }
        }
        if (isOnePosition(start)) {
            value(start, line, action);
        } else {
            each(start, lines, action);
        }
    }

    private void each(ArrayNode elements, List<Integer> lines, Consumer<Item> action) {
        for (int i = 0; i < elements.size(); i++) {
            value(elements.get(i), lines.get(i), action);
        }
    }

    private void value(JsonNode node, int line, Consumer<Item> action) {
        if (node.isObject()) {
            content(node)
                    .ifPresentOrElse(
                            found -> value(found, line, action),
                            () -> action.accept(new Item(
                                    line,
                                    "",
                                    List.of(node.toString()),
                                    "It has no field called " + field.orElse("moves or board")
                                            + ". Name one with --column.")));
        } else if (node.isArray() && !node.isEmpty() && !isOnePosition(node)) {
            node.forEach(element -> value(element, line, action));
        } else {
            action.accept(Item.of(
                    line,
                    node.isArray()
                            ? text(node)
                            : node.isNull() ? "" : node.asText().isEmpty() ? "[]" : node.asText()));
        }
    }

    private Optional<JsonNode> content(JsonNode object) {
        if (field.isPresent()) {
            return Optional.ofNullable(object.get(field.get()));
        } else if (object.path("info").has("actionHistory")) {
            return Optional.of(letters(object.path("info").get("actionHistory").toString()));
        } else if (object.path("steps").isArray()) {
            return Optional.of(letters(actions(object.get("steps"))));
        }
        return Stream.concat(Cells.GAME_NAMES.stream(), Stream.of("observation", "games", "positions", "boards"))
                .filter(object::has)
                .findFirst()
                .map(object::get)
                .map(found -> forMover(found, object));
    }

    /** With as many discs each, the side to move began. If that is the second symbol, the symbols change places. */
    private static JsonNode forMover(JsonNode board, JsonNode object) {
        String mover = object.path("mark").asText(object.path("current_player").asText());
        if (!board.isArray() || !Set.of("2", "o", "O").contains(mover)) {
            return board;
        }
        PositionReader reader = new PositionReader(new Conventions(Optional.empty(), Optional.of(true), false));
        return reader.read(text(board)) instanceof Reading.Board read
                ? JSON.getNodeFactory().textNode(Notation.emoji(read.game().position()))
                : board;
    }

    /** Each step of a replay has the action of whoever was active in the step before. */
    private static String actions(JsonNode steps) {
        StringBuilder columns = new StringBuilder();
        for (int step = 1; step < steps.size(); step++) {
            int mover = steps.path(step - 1).path(0).path("status").asText().equals("ACTIVE") ? 0 : 1;
            columns.append(steps.path(step).path(mover).path("action").asText(""));
        }
        return columns.toString();
    }

    private static JsonNode letters(String fromZero) {
        return JSON.getNodeFactory().textNode(PlainText.lettered(fromZero));
    }

    /** Single moves or cells, or the rows of a board. */
    private static boolean isOnePosition(JsonNode array) {
        boolean singles = array.valueStream()
                .allMatch(part -> part.isValueNode()
                        && (part.isNull() || part.asText().matches("-?\\d(\\.0)?|\\D?|[a-gA-G][1-6]")));
        boolean rows = array.size() <= Column.ALL.size()
                && array.valueStream().noneMatch(JsonNode::isObject)
                && Notation.read(text(array)) instanceof Reading.Board;
        return !array.isEmpty() && (singles || rows);
    }

    private static String text(JsonNode array) {
        boolean drawn = array.size() == Cell.ROWS
                && array.valueStream().allMatch(row -> row.asText().length() >= Column.ALL.size());
        return drawn
                ? array.valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"))
                : array.toString().replaceAll("\" ?\"|null", "\".\"");
    }
}
