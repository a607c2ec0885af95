package fourinarow.play.save;

import com.eclipsesource.json.JsonObject;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One kind of record.
 *
 * @param kind the middle of its keys, {@code four.<kind>.<id>}
 * @param reader takes the id and the fields, and throws if they make no sense
 */
public record Format<T>(String kind, Function<T, JsonObject> writer, BiFunction<String, Fields, T> reader) {}
