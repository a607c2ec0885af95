package fourinarow.engine.worker;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Odds;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;

/** Writes a move's chances as the words of a reply, and reads them back. */
final class ChancesCodec {
    private ChancesCodec() {}

    static String write(Chances chances) {
        return write(chances.played()) + " " + write(chances.better()) + " "
                + chances.column().number() + " " + Codec.of(chances.keepers()) + " "
                + chances.result().ordinal() + " " + (chances.confirmed() ? 1 : 0) + " "
                + AdviceCodec.write(chances.tactic()) + " "
                + chances.picture().map(ChancesCodec::write).orElse(Codec.NONE);
    }

    /** For a move that was made after {@code before}. */
    static Chances chances(Codec words, Game before) {
        return new Chances(
                odds(words),
                odds(words),
                words.columnWithRoom(before.position()),
                words.columns(),
                words.choice(Outcome.values()),
                words.number(0, 1) == 1,
                words.optional(AdviceCodec::reason),
                words.optional(known -> picture(known, before)));
    }

    private static String write(Odds odds) {
        return odds.points() + " " + odds.wins();
    }

    private static Odds odds(Codec words) {
        return new Odds(words.percent(), words.percent());
    }

    private static String write(Picture picture) {
        return picture.owner().ordinal() + " " + Codec.of(picture.line().cells()) + " " + picture.afterPlayed() + " "
                + picture.afterBetter() + " " + picture.shown();
    }

    private static Picture picture(Codec words, Game before) {
        Picture picture = new Picture(
                words.choice(Side.values()),
                new Line(words.cells()),
                words.percent(),
                words.percent(),
                Game.parse(words.next()).orElse(before));
        words.check(picture.line().cells().size() == 4
                && picture.shown().startsWith(before)
                && picture.shown().length() > before.length());
        return picture;
    }
}
