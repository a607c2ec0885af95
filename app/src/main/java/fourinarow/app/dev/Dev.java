package fourinarow.app.dev;

import picocli.CommandLine.Command;

@Command(
        name = "dev",
        description = "The developers' own tools. Unstable: they may change in any release.",
        subcommands = {Arena.class})
public final class Dev {}
