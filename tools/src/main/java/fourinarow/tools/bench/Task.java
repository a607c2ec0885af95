package fourinarow.tools.bench;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A position to solve, and its score if the source gives one. */
record Task(Replay game, OptionalInt score) {
    private static final Pattern LINE = Pattern.compile("([1-9p]*)(?:\\s+(-?\\d{1,2}))?\\s*");

    static List<Task> read(Path file, Rules rules) throws IOException {
        List<Task> tasks = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            Matcher parts = LINE.matcher(line);
            Replay game = (parts.matches() ? Replay.parse(rules, parts.group(1)) : Optional.<Replay>empty())
                    .filter(parsed -> !parsed.isOver())
                    .orElseThrow(
                            () -> new IOException(file + ", line " + (tasks.size() + 1) + ": not an unfinished game"));
            String score = parts.group(2);
            tasks.add(new Task(game, score == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(score))));
        }
        return tasks;
    }

    static List<Task> openings(int count) {
        return IntStream.range(0, count)
                .mapToObj(seed -> new Task(opening(new Dice(seed), 8 + seed % 8), OptionalInt.empty()))
                .toList();
    }

    /** Random but for blocks, so that few are decided at a glance. */
    private static Replay opening(Dice dice, int discs) {
        Replay game = Replay.NEW;
        while (game.length() < discs) {
            List<Move> blocks = Tactics.blocks(game.board());
            game = game.play(dice.pick(blocks.isEmpty() ? game.board().legalMoves() : blocks));
            game = game.isOver() ? Replay.NEW : game;
        }
        return game;
    }
}
