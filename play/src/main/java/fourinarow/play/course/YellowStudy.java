package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import fourinarow.play.study.StudyText;
import java.util.function.Function;

/** The study that comes with the game. {@code four dev yellow} works out its file, whose notes are put into words here. */
public final class YellowStudy {
    public static final String RESOURCE = "/fourinarow/play/course/yellow.pgn";
    /** Its name in links. */
    public static final String ID = "yellow";

    public enum Note {
        ABOUT,
        /** On Red's first move. */
        RED_WINS,
        DRAWN,
        RED_LOSES,
        /** On a defence against the centre. */
        ONE_REPLY,
        TWO_REPLIES,
        /** Where a line ends before 12 discs. */
        YELLOW_PROOF,
        RED_PROOF;

        /** As it stands in the file. */
        public String text() {
            return "@" + Slugs.of(this);
        }
    }

    private YellowStudy() {}

    public static Study read(String file, Function<Message, String> words) throws Misreading {
        String text = file;
        for (Note note : Note.values()) {
            String sentence = words.apply(say("yellow.note").with("note", note));
            text = text.replace("{" + note.text() + "}", "{" + StudyText.escaped(sentence) + "}");
        }
        return StudyReader.read(text).named(words.apply(say("yellow.name")));
    }
}
