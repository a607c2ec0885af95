package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import java.util.List;

/** Takes a fifth off what TeaVM has already minified, by inlining and by names that compress better. */
final class Minifier {
    private Minifier() {}

    static String minified(String script) {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguageOut(CompilerOptions.LanguageMode.NO_TRANSPILE);
        options.setOutputCharset(UTF_8);
        // A line break every 500 characters would cost 3 kB, even compressed.
        options.setLineLengthThreshold(Integer.MAX_VALUE);

        options.addCustomPass(CustomPassExecutionTime.BEFORE_CHECKS, new SharedFields(script));
        Compiler compiler = new Compiler();
        if (!compiler.compile(List.of(), List.of(SourceFile.fromCode("script", script)), options).success) {
            throw new IllegalStateException("cannot minify: " + compiler.getErrors());
        }
        return compiler.toSource();
    }
}
