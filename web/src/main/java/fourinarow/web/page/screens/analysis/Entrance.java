package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.NotationWords;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Misreading;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.widgets.NamedStudy;
import java.util.Optional;

/**
 * What an address puts on the analysis board.
 *
 * @param named empty if it is only a game's moves
 * @param problem why the address could not be followed
 */
record Entrance(Walk walk, Optional<NamedStudy> named, Message problem) {
    static Entrance at(Address address, Page page) {
        Entrance moves = ofMoves(address);
        try {
            return NamedStudy.at(address, page)
                    .map(named -> new Entrance(
                            address.route() == Route.STUDY ? named.walk(address) : moves.walk.with(named.study()),
                            Optional.of(named),
                            Message.NONE))
                    .orElse(moves);
        } catch (Misreading unreadable) {
            return new Entrance(
                    moves.walk, Optional.empty(), say("notation.bad-link").then(unreadable.words()));
        }
    }

    private static Entrance ofMoves(Address address) {
        String text = address.value();
        if (address.route() == Route.STUDY) {
            return of(address, Replay.NEW, say("studies.not-here"));
        } else if (address.route() == Route.ANALYSIS) {
            Reading reading = Notation.read(text);
            return reading instanceof Reading.Found found
                    ? of(address, Replay.of(found.game()), Message.NONE)
                    : of(address, Replay.NEW, NotationWords.badLink((Refusal) reading));
        }
        Optional<Replay> game = Replay.parse(text);
        Optional<Rules> rules = Rules.parse(text.substring(0, (text + ".").indexOf('.')));
        boolean bare = rules.isPresent() && !text.contains(".");
        return of(
                address,
                game.orElse(Replay.start(rules.orElse(Rules.CLASSIC))),
                game.isPresent() || bare ? Message.NONE : NotationWords.badGame(text));
    }

    private static Entrance of(Address address, Replay shown, Message problem) {
        return new Entrance(Links.walk(address, shown), Optional.empty(), problem);
    }
}
