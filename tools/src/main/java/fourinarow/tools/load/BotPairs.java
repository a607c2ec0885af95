package fourinarow.tools.load;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Pairs of friends who play games, one after the other. With two servers, a pair's players are apart. */
final class BotPairs implements Crowd {
    private static final int ARRIVALS_PER_PACE = 250;

    private final List<Friends> pairs = new ArrayList<>();
    private final Bots bots;
    private final int games;
    private final Terms terms;

    BotPairs(Bots bots, int games, Pace clock) {
        this.bots = bots;
        this.games = games;
        terms = new Terms(clock, false, Start.EMPTY);
    }

    @Override
    public void gather() throws IOException, InterruptedException {
        bots.run(() -> {
            for (int i = 0; i < games; i++) {
                pairs.add(new Friends(i));
                Duration spread = bots.pace.multipliedBy(i).dividedBy(games);
                Duration wave = bots.pace.multipliedBy(i % Math.max(1, games / ARRIVALS_PER_PACE));
                bots.every(bots.pace, wave.plus(spread), pairs.get(i)::step);
            }
        });
        long start = bots.ask(System::nanoTime);
        bots.awaitNo("games that never began", () -> stalledSince(start));
    }

    @Override
    public long stalledSince(long time) {
        return pairs.stream()
                .filter(pair -> pair.host.isStalledSince(time) && pair.guest.isStalledSince(time))
                .count();
    }

    private final class Friends {
        final RoomBot host;
        final RoomBot guest;

        Friends(int number) {
            String id = bots.make(Token.ROOM);
            guest = new RoomBot(bots, number + 1, new Request.Enter(id, bots.make(Token.SECRET)), (room, seat) -> {});
            host = new RoomBot(
                    bots,
                    number,
                    new Request.Create(id, bots.make(Token.SECRET), Side.RED, "", terms),
                    (room, seat) -> guest.line.open());
        }

        void step() {
            host.line.open();
            host.move();
            guest.move();
        }
    }
}
