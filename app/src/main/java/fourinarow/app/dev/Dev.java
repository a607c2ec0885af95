package fourinarow.app.dev;

import fourinarow.app.dev.bench.Bench;
import fourinarow.app.dev.book.Book;
import fourinarow.app.dev.fit.Fit;
import fourinarow.app.dev.load.Load;
import fourinarow.app.dev.repertoire.RepertoireCommand;
import picocli.CommandLine.Command;

@Command(
        name = "dev",
        description = "The developers' own tools. Unstable: they may change in any release.",
        subcommands = {
            Load.class,
            Arena.class,
            Puzzles.class,
            RepertoireCommand.class,
            Bench.class,
            Book.class,
            Fit.class
        })
public final class Dev {}
