package fourinarow.engine.worker;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Odds;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;

/** Writes a move's chances as the words of a reply, and reads them back. */
final class ChancesCodec {
    private ChancesCodec() {}

    static String write(Chances chances) {
        return write(chances.played()) + " " + write(chances.better()) + " "
                + chances.move() + " " + Codec.of(chances.keepers()) + " "
                + chances.result()
                        .map(result -> Integer.toString(result.ordinal()))
                        .orElse(Codec.NONE) + " " + (chances.confirmed() ? 1 : 0) + " "
                + AdviceCodec.write(chances.tactic()) + " "
                + chances.picture().map(ChancesCodec::write).orElse(Codec.NONE);
    }

    /** For a move that was made after {@code before}. */
    static Chances chances(Codec words, Replay before) {
        return new Chances(
                odds(words),
                odds(words),
                words.legalMove(before.board()),
                words.moves(before.rules()),
                words.optional(known -> known.choice(Outcome.values())),
                words.number(0, 1) == 1,
                AdviceCodec.reason(words, before.rules()),
                words.optional(known -> picture(known, before)));
    }

    private static String write(Odds odds) {
        return odds.points() + " " + odds.wins();
    }

    private static Odds odds(Codec words) {
        return new Odds(words.percent(), words.percent());
    }

    private static String write(Picture picture) {
        return picture.owner().ordinal() + " " + Codec.of(picture.line().holes()) + " " + picture.afterPlayed() + " "
                + picture.afterBetter() + " " + picture.shown();
    }

    private static Picture picture(Codec words, Replay before) {
        Picture picture = new Picture(
                words.choice(Side.values()),
                new WinningLine(words.holes(before.rules())),
                words.percent(),
                words.percent(),
                Replay.parse(words.next()).orElse(before));
        words.check(picture.line().holes().size() == before.rules().line()
                && picture.shown().startsWith(before)
                && picture.shown().length() > before.length());
        return picture;
    }
}
