package fourinarow.app.input;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import fourinarow.engine.game.Position;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One JSON value or many. A list of games is gone through, and only one of its elements is held at a time. */
record JsonFile(Optional<String> field) implements Shape {
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(100).build())
            .build());
    private static final Pattern FENCED = Pattern.compile("(\\s*(```|//|#).*\n)+[\\s\\[]*\\{");
    private static final List<String> LISTS = List.of("games", "positions", "boards");
    /** An array with more elements is a list of positions. */
    private static final int LONGEST_POSITION = 2 * Position.CELLS;

    /** Empty unless all of the file is JSON. One that only begins like a list of JSON texts or objects is refused. */
    static Optional<Shape> of(TextFile file, String start, Optional<String> field) throws IOException {
        if (FENCED.matcher(start).lookingAt() && !start.contains("board")) {
            throw new IOException("It is JSON under a comment or a code fence. Remove those lines.");
        } else if (!start.matches("(?s)\\s*[\\[{].*")) {
            return Optional.empty();
        }
        JsonParser parser = JSON.createParser(file.open());
        try (parser) {
            int count = 0;
            for (; parser.nextToken() != null; count++) {
                parser.skipChildren();
            }
            // Arrays one under another are lines like any others: games, or the rows of a board or a table.
            return count == 1 || start.contains("{") ? Optional.of(new JsonFile(field)) : Optional.empty();
        } catch (StreamConstraintsException tooMuch) {
            throw new IOException(
                    "Its JSON is nested too deep, or has an endless number or name, at line " + line(parser) + ".",
                    tooMuch);
        } catch (JacksonException broken) {
            if (start.matches("(?s)\\s*(\\[\\s*\\{|\\{|\\[)\\s*\".*")) {
                throw new IOException(
                        "Its JSON is broken at line " + broken.getLocation().getLineNr() + ".", broken);
            }
            return Optional.empty();
        }
    }

    @Override
    public void forEach(BufferedReader text, Consumer<Item> action) throws IOException {
        Ration ration = new Ration(text);
        try (JsonParser parser = JSON.createParser(ration)) {
            Walk walk = new Walk(parser, ration, field, action);
            while (parser.nextToken() != null) {
                if (parser.isExpectedStartArrayToken()) {
                    walk.list();
                } else {
                    walk.value();
                }
            }
        }
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }

    private record Walk(JsonParser parser, Ration ration, Optional<String> field, Consumer<Item> action) {
        void value() throws IOException {
            int line = line(parser);
            ration.renew(line);
            if (!parser.isExpectedStartObjectToken()) {
                action.accept(read().position());
                return;
            }
            ObjectNode object = JSON.createObjectNode();
            boolean listed = false;
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY
                        && LISTS.contains(name)
                        && !field.equals(Optional.of(name))) {
                    list();
                    listed = true;
                } else {
                    object.set(name, JSON.readTree(parser));
                }
            }
            if (!listed) {
                new JsonValue(line, object).games(field).forEach(action);
            }
        }

        /** Its first elements are held, since together they may be one position. */
        void list() throws IOException {
            ArrayNode array = JSON.createArrayNode();
            JsonValue whole = new JsonValue(line(parser), array);
            List<JsonValue> held = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY
                    && !parser.isExpectedStartObjectToken()
                    && held.size() <= LONGEST_POSITION) {
                held.add(read());
            }
            held.forEach(part -> array.add(part.node()));
            boolean one = parser.hasToken(JsonToken.END_ARRAY) && !held.isEmpty() && whole.isOnePosition();
            (one ? List.of(whole) : held).forEach(value -> action.accept(value.position()));
            for (; !parser.hasToken(JsonToken.END_ARRAY); parser.nextToken()) {
                value();
            }
        }

        private JsonValue read() throws IOException {
            return new JsonValue(line(parser), JSON.readTree(parser));
        }
    }
}
