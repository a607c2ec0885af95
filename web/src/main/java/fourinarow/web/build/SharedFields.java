package fourinarow.web.build;

import com.google.javascript.jscomp.CompilerPass;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.rhino.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * TeaVM gives each field of each class a name of its own, and thousands of those do not compress. This names a field by
 * its place in its class and by that class's parent. No class has the same parent as its ancestor, so no object gets a name twice.
 */
final class SharedFields implements CompilerPass {
    /** Such as {@code function A(){B.call(this);this.Gf=null;}}. */
    private static final Pattern CONSTRUCTOR = Pattern.compile(
            "function\\s+[\\w$]+\\(\\)\\s*\\{(?:let\\s+a\\s*=\\s*this;)?\\s*([\\w$]+)\\.call\\((?:this|a)\\);([^}]*)}");

    private static final Pattern FIELD = Pattern.compile("(?:this|a)\\.([\\w$]+)\\s*=");

    /**
     * Short names that the browser's own objects may have too, such as {@code id}, {@code add} or {@code PI}. TeaVM's names of
     * three letters begin with b, and nothing of the browser's that the page uses does.
     */
    private static final Pattern BROWSERS = Pattern.compile("(?!b..$)[a-z]+|E|PI");

    private final Map<String, String> names = new HashMap<>();

    SharedFields(String script) {
        CONSTRUCTOR.matcher(script).results().forEach(constructor -> {
            List<String> fields = FIELD.matcher(constructor.group(2))
                    .results()
                    .map(field -> field.group(1))
                    .toList();
            for (String field : fields) {
                if (!BROWSERS.matcher(field).matches()) {
                    names.put(field, constructor.group(1) + "$$" + fields.indexOf(field));
                }
            }
        });
    }

    @Override
    public void process(Node externs, Node root) {
        NodeUtil.visitPreOrder(root, node -> {
            if (node.isGetProp()) {
                node.setString(names.getOrDefault(node.getString(), node.getString()));
            }
        });
    }
}
