package fourinarow.web.build;

import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.ibm.icu.text.MessagePattern.ArgType;
import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import com.ibm.icu.text.MessagePatternUtil.VariantNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** An ICU pattern in the form that the page's {@code Words} reads: text, plain arguments, plurals and selects. */
final class ParsedPattern {
    /** A plural or a select. {@code counts} says whether its last resort, {@code other}, shows the argument. */
    record Choice(String argument, boolean isPlural, Set<String> cases, boolean counts) {}

    private final List<Choice> choices = new ArrayList<>();
    private final String locale;
    private final Set<String> arguments = new TreeSet<>();
    private final JsonArray json;

    /** Throws {@link IllegalArgumentException} for a pattern that is malformed, or that the page cannot format. */
    ParsedPattern(String pattern, String locale) {
        this.locale = locale;
        json = pieces(MessagePatternUtil.buildMessageNode(pattern), "");
    }

    JsonArray json() {
        return json;
    }

    Set<String> arguments() {
        return arguments;
    }

    List<Choice> choices() {
        return choices;
    }

    /** {@code counted} is the argument that a {@code #} stands for. */
    private JsonArray pieces(MessageNode message, String counted) {
        JsonArray pieces = new JsonArray();
        for (MessageContentsNode node : message.getContents()) {
            if (node instanceof TextNode text) {
                pieces.add(new JsonObject().add("text", text.getText()));
            } else {
                pieces.add(
                        node instanceof ArgNode argument
                                ? argument(argument)
                                : new JsonObject().add("argument", counted));
            }
        }
        return pieces;
    }

    private JsonObject argument(ArgNode node) {
        arguments.add(node.getName());
        JsonObject piece = new JsonObject().add("argument", node.getName());
        if (node.getArgType() == ArgType.NONE) {
            return piece;
        }
        if (!Set.of(ArgType.PLURAL, ArgType.SELECT).contains(node.getArgType())
                || node.getComplexStyle().hasExplicitOffset()) {
            throw new IllegalArgumentException("the page cannot format " + node);
        }
        JsonObject cases = new JsonObject();
        for (VariantNode variant : node.getComplexStyle().getVariants()) {
            cases.add(variant.getSelector(), pieces(variant.getMessage(), node.getName()));
        }
        boolean isPlural = node.getArgType() == ArgType.PLURAL;
        boolean counts = cases.get("other").asArray().values().contains(piece);
        choices.add(new Choice(node.getName(), isPlural, new TreeSet<>(cases.names()), counts));
        return (isPlural ? piece.add("locale", locale) : piece).add("cases", cases);
    }
}
