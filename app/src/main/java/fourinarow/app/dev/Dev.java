package fourinarow.app.dev;

import fourinarow.app.dev.load.Load;
import picocli.CommandLine.Command;

@Command(
        name = "dev",
        description = "The developers' own tools. Unstable: they may change in any release.",
        subcommands = {Load.class, Arena.class, Puzzles.class, ReasonShare.class})
public final class Dev {}
