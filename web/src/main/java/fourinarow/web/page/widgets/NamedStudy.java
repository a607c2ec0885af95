package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.Walk;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.SavedStudy;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import fourinarow.play.study.StudyText;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import java.util.Optional;

/**
 * The study that an address names: a saved one, the one that comes with the game, or one in the link itself.
 *
 * @param id empty for one in a link
 * @param text the link's, or else empty
 */
public record NamedStudy(Study study, Optional<String> id, String text) {
    /** Chats and mail cut a longer link. */
    public static final int LONGEST_LINK = 4000;

    private static final String STUDY = "study";
    private static final String TEXT = "text";
    /** Follows the text, so that a link that was cut short is not taken for a shorter study. */
    private static final String END = "end";

    private static final String AT = "at";

    /** Empty if it names none, or one that another browser has saved. The player's version of the game's own comes before that. */
    public static Optional<NamedStudy> at(Address address, Page page) throws Misreading {
        Optional<String> text = address.parameter(TEXT);
        String id = address.parameter(STUDY).orElse("");
        Optional<SavedStudy> saved = page.studies().find(id);
        if (text.isPresent() && address.parameter(END).isEmpty()) {
            throw new Misreading(say("studies.link-cut"));
        } else if (text.isPresent()) {
            return Optional.of(new NamedStudy(StudyReader.read(text.get()), Optional.empty(), text.get()));
        } else if (saved.isPresent()) {
            return Optional.of(stored(StudyReader.read(saved.get().text()), id));
        }
        return id.equals(YellowStudy.ID) ? Optional.of(stored(Bundled.yellow(), id)) : Optional.empty();
    }

    public static NamedStudy stored(Study study, String id) {
        return new NamedStudy(study, Optional.of(id), "");
    }

    /** As it travels to another browser. */
    public static NamedStudy inLink(Study study) {
        return new NamedStudy(study, Optional.empty(), StudyText.of(study));
    }

    public static Address saved(String id) {
        return Route.STUDY.address(id);
    }

    /** Adds it to an address. Whatever is added after a link's text stays in the fragment too. */
    public Address namedIn(Address address) {
        return id.isPresent()
                ? address.with(STUDY, id.get())
                : address.withFragment().with(TEXT, text).with(END, 1);
    }

    /** The same, with a place in it. */
    public Address namedIn(Address address, Replay game) {
        String moves =
                game.movesText().substring(study.root().game().movesText().length());
        return namedIn(address).withIf(!moves.isEmpty(), AT, moves);
    }

    /** The place that {@link #namedIn(Address, Replay)} wrote, or else the start. */
    public Walk walk(Address address) {
        Replay start = study.root().game();
        Replay game = Replay.parse(start + address.parameter(AT).orElse("")).orElse(start);
        return Walk.in(study, game.movesAfter(start.length()));
    }
}
