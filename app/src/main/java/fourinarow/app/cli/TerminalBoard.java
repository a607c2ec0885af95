package fourinarow.app.cli;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Help.Ansi;

/** A scene in ASCII, which every console shows. Colour is added where it works, and never needed. */
final class TerminalBoard {
    private TerminalBoard() {}

    /** The rows and the column numbers, with the key to the marks at their side. */
    static List<String> of(Scene scene, Ansi ansi) {
        Rules rules = scene.game().rules();
        List<String> key = scene.marks().stream()
                .map(mark -> meaning(mark, rules))
                .distinct()
                .toList();
        List<String> lines = new ArrayList<>();
        for (int row = rules.height() - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder("  |");
            for (int column = 0; column < rules.width(); column++) {
                line.append(cell(scene, new Hole(column, row)));
            }
            line.append('|').append(lines.size() < key.size() ? "   " + key.get(lines.size()) : "");
            lines.add(ansi.string(line.toString()));
        }
        lines.add(IntStream.rangeClosed(1, rules.width())
                .mapToObj(number -> "  " + number)
                .collect(Collectors.joining("", "  ", "")));
        return lines;
    }

    /** Three characters wide. */
    private static String cell(Scene scene, Hole hole) {
        Optional<Side> side = scene.game().board().at(hole);
        String disc =
                side.map(owner -> paint(owner, owner == Side.RED ? "R" : "Y")).orElse(".");
        return scene.marks().stream()
                .filter(mark -> mark.hole().equals(hole))
                .findFirst()
                .map(mark -> switch (mark.kind()) {
                    case WINNER, LOOK, MARKED -> "[" + disc + "]";
                    case WRONG -> side.isPresent() ? "(" + disc + ")" : "( )";
                    case BEST -> " @|bold,green +|@ ";
                    case RED_THREAT, DANGER -> paint(Side.RED, " * ");
                    case YELLOW_THREAT -> paint(Side.YELLOW, " * ");
                    case RED_STEP -> paint(Side.RED, step("r", mark));
                    case YELLOW_STEP -> paint(Side.YELLOW, step("y", mark));
                    case RED_CLAIM -> paint(Side.RED, " r ");
                    case YELLOW_CLAIM -> paint(Side.YELLOW, " y ");
                    case RED_PRIZE -> paint(Side.RED, "<r>");
                    case YELLOW_PRIZE -> paint(Side.YELLOW, "<y>");
                    case POP -> "+" + disc + "+";
                    case POPPED -> "v" + disc + "v";
                    case TWIN -> " " + English.of(mark.label()) + " ";
                })
                .orElse(" " + disc + " ");
    }

    private static String step(String letter, Mark mark) {
        return String.format("%3s", String.format("%-2s", letter + English.of(mark.label())));
    }

    private static String meaning(Mark mark, Rules rules) {
        String makes = rules.line() == Rules.CLASSIC.line() ? " makes four here" : " makes a line here";
        return switch (mark.kind()) {
            case WINNER -> "[ ] the winning discs";
            case LOOK, MARKED -> "[ ] the move that was played";
            case WRONG -> "( ) the move that was played";
            case BEST -> " +  a better move";
            case RED_THREAT, DANGER -> " *  Red" + makes;
            case YELLOW_THREAT -> " *  Yellow" + makes;
            case RED_STEP, YELLOW_STEP -> "r1  discs to come, in order";
            case RED_CLAIM, YELLOW_CLAIM -> "r y taken by answering on top";
            case RED_PRIZE, YELLOW_PRIZE -> "< > the line that results";
            case POP -> "+ + a disc to pop";
            case POPPED -> "v v a disc was popped here";
            case TWIN -> " A  each side gets one of these";
        };
    }

    private static String paint(Side side, String text) {
        return "@|bold," + (side == Side.RED ? "red " : "yellow ") + text + "|@";
    }
}
