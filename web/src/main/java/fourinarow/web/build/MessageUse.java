package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A place that names a key of the catalogue, and the arguments that it gives. */
record MessageUse(String file, String key, Set<String> arguments) {
    /** Every {@code say("key").with("name", …)} in some Java files. */
    static List<MessageUse> inJava(List<Path> sources) throws IOException {
        List<MessageUse> uses = new ArrayList<>();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(sources));
            for (CompilationUnitTree unit : task.parse()) {
                new Finder(Path.of(unit.getSourceFile().getName()).getFileName().toString(), uses).scan(unit, Set.of());
            }
        }
        return uses;
    }

    /** Every {@code {{key}}} in a file of the site. */
    static List<MessageUse> inTemplate(Path file) throws IOException {
        return Language.PLACEHOLDER
                .matcher(Files.readString(file))
                .results()
                .map(found -> new MessageUse(file.getFileName().toString(), found.group(2), Set.of()))
                .toList();
    }

    /** Walks down a chain of calls from its end, carrying the names of the arguments that it has passed. */
    private static final class Finder extends TreeScanner<@Nullable Void, Set<String>> {
        private final String file;
        private final List<MessageUse> uses;

        Finder(String file, List<MessageUse> uses) {
            this.file = file;
            this.uses = uses;
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Set<String> given) {
            Set<String> names = new TreeSet<>();
            ExpressionTree method = call.getMethodSelect();
            String name = method instanceof MemberSelectTree member
                    ? member.getIdentifier().toString()
                    : method.toString();
            if (name.equals("say")) {
                uses.add(new MessageUse(file, firstArgument(call), given));
            } else if (name.equals("with")) {
                names.addAll(given);
                names.add(firstArgument(call));
            }
            scan(method, names);
            return scan(call.getArguments(), Set.of());
        }

        /** Anything but a literal comes back as its source, which is no key. */
        private static String firstArgument(MethodInvocationTree call) {
            ExpressionTree first = call.getArguments().get(0);
            return first instanceof LiteralTree literal ? literal.getValue().toString() : first.toString();
        }
    }
}
