package fourinarow.tools.fit;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.search.MoveFeatures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "fit",
        description = "Fits the solver's move order to what its own searches cost, and writes the weights as Java.",
        showDefaultValues = true)
public final class Fit implements Callable<Integer> {
    private static final float RATE = 0.017f;

    @Parameters(paramLabel = "FILE", description = "The MoveWeights.java to write.")
    private Path file = Path.of("MoveWeights.java");

    @Option(names = "--examples", description = "Positions to learn from.")
    private int count = 1_700_000;

    @Option(names = "--epochs", description = "Passes over them.")
    private int epochs = 10;

    @Option(names = "--seed", description = "The same seed and solver give the same weights.")
    private long seed = 1;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        Files.writeString(file, source(fit(gather())));
        return 0;
    }

    private List<Example> gather() {
        Examples source = new Examples(seed);
        List<Example> examples = new ArrayList<>();
        try (ProgressBar bar = Progress.bar("Examples", count)) {
            while (examples.size() < count) {
                examples.addAll(source.next());
                bar.stepTo(Math.min(examples.size(), count));
            }
        }
        return examples;
    }

    private Network fit(List<Example> examples) {
        Random random = new Random(seed);
        Network network = new Network(random);
        MoveFeatures features = new MoveFeatures();
        long steps = (long) epochs * examples.size();
        long stepsLeft = steps;
        for (int epoch = 1; epoch <= epochs; epoch++) {
            Collections.shuffle(examples, random);
            double regret = 0;
            for (Example example : examples) {
                // The rate fades over the second half, so that the weights settle.
                float rate = RATE * Math.min(1, 2f * stepsLeft-- / steps);
                regret += network.learn(new Regrets(example, random.nextBoolean(), features), rate);
            }
            command.commandLine()
                    .getOut()
                    .printf(Locale.ROOT, "Epoch %d: regret %.4f%n", epoch, regret / examples.size());
        }
        return network;
    }

    static String source(Network network) {
        return """
            package fourinarow.engine.search;

            /** Written by {@code four dev fit}: a line for each feature, and a character for each unit of {@link MoveNetwork}. */
            final class MoveWeights {
                static final String RED = \"""
            %s        \""";

                static final String YELLOW = \"""
            %s        \""";

                private MoveWeights() {}
            }
            """.formatted(network.text(0).indent(8), network.text(1).indent(8));
    }
}
