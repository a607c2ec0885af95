package fourinarow.play.study;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.game.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads what stands before a study's moves, such as {@code [Rules "8x7"]}. */
final class StudyHeadings {
    private final StudyScanner text;
    private final List<Study.Heading> headings = new ArrayList<>();

    private StudyHeadings(StudyScanner text) {
        this.text = text;
    }

    /** The study that they describe, with no moves yet. */
    static Study read(StudyScanner text, Rules unlessNamed) throws Misreading {
        return new StudyHeadings(text).study(unlessNamed);
    }

    private Study study(Rules unlessNamed) throws Misreading {
        while (text.takes('[')) {
            String name = text.word();
            Optional<String> value = text.takes('"') ? Optional.of(text.upTo('"')) : Optional.empty();
            if (name.isEmpty() || value.isEmpty() || !text.takes(']')) {
                throw text.fault(say("reading.heading"));
            }
            headings.add(new Study.Heading(name, value.get()));
        }
        String name = take(StudyText.NAME).orElse("");
        String game = take(StudyText.RULES).orElse(unlessNamed.toString());
        Rules rules = Rules.parse(game)
                .orElseThrow(() -> text.fault(say("reading.rules").with("name", game)));
        Optional<String> board = take(StudyText.BOARD);
        Side turn = take(StudyText.TURN)
                        .filter(side -> side.startsWith("y") || side.startsWith("Y"))
                        .isPresent()
                ? Side.YELLOW
                : Side.RED;
        Start start = board.isEmpty() ? Start.of(rules) : start(rules, board.get(), turn);
        return new Study("", headings, Branch.bare(start.given())).named(name);
    }

    private Start start(Rules rules, String rows, Side turn) throws Misreading {
        SetUp discs = Placing.read(rules, rows)
                .orElseThrow(() -> text.fault(
                        say("reading.board").with("rows", rules.height()).with("columns", rules.width())))
                .withTurn(turn);
        return Placing.start(discs).orElseThrow(() -> text.fault(Placing.whyNot(discs)));
    }

    private Optional<String> take(String name) {
        Optional<Study.Heading> found =
                headings.stream().filter(heading -> heading.name().equals(name)).findFirst();
        found.ifPresent(headings::remove);
        return found.map(Study.Heading::value);
    }
}
