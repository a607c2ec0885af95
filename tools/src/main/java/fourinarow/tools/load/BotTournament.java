package fourinarow.tools.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.online.socket.SocketRoutes;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One tournament, as its organiser runs it: it starts when all have joined, and ends with the run. */
final class BotTournament implements Crowd, BotLine.Owner {
    private final List<TournamentBot> players = new ArrayList<>();
    private final Waits waits = new Waits();
    private final Bots bots;
    private final int size;
    private final Request.Arrival organise;
    private final BotLine line;
    private List<Standing> standings = List.of();
    private Stage stage = Stage.WAITING;
    private Stage wanted = Stage.WAITING;
    private long calmUntil = Long.MAX_VALUE;

    BotTournament(Bots bots, int size, Pace clock) {
        this.bots = bots;
        this.size = size;
        organise = new TournamentRequest.Organise(
                bots.make(Token.ROOM),
                bots.make(Token.SECRET),
                new TournamentTerms(TournamentTerms.LONGEST_MINUTES, clock));
        line = new BotLine(bots, 0, this, TournamentBot.SCHOOL);
    }

    @Override
    public void gather() throws IOException, InterruptedException {
        bots.run(line::open);
        bots.goHome();
        bots.run(() -> {
            // Each of a game's two players moves once in this time.
            Duration period = bots.pace.multipliedBy(2);
            for (int i = 0; i < size; i++) {
                players.add(new TournamentBot(bots, organise.id(), i + 1, waits));
                bots.every(period, Duration.ofNanos(bots.random.nextLong(period.toNanos())), players.get(i)::step);
            }
        });
        bots.awaitNo("players who could not join", () -> size - standings.size());
        advance(Stage.RUNNING);
    }

    @Override
    public long stalledSince(long time) {
        return players.stream().filter(player -> player.isStalledSince(time)).count();
    }

    @Override
    public void endCalm() {
        calmUntil = System.nanoTime();
    }

    @Override
    public boolean audit(PrintWriter out) throws IOException, InterruptedException {
        advance(Stage.FINISHING);
        bots.awaitNo(
                "players who never saw the end",
                () -> players.stream().filter(player -> !player.isDone()).count());
        bots.awaitNo("organiser who never saw the end", () -> stage == Stage.OVER ? 0 : 1);
        Timings calm = bots.ask(() -> waits.between(Long.MIN_VALUE, calmUntil));
        Timings troubled = bots.ask(() -> waits.between(calmUntil, Long.MAX_VALUE));
        out.printf("A free player with a possible opponent waited %s, of %d waits%n", calm.summary(), calm.count());
        out.printf("After the timed play: %s, of %d waits%n", troubled.summary(), troubled.count());
        Recount recount = bots.ask(() -> new Recount(
                players.stream().flatMap(player -> player.results.stream()).toList()));
        long inStandings = recount.differencesFrom(bots.ask(() -> standings));
        long inExport = recount.differencesFromExport(exportedGames());
        out.printf(
                "The players saw %d games; %d rows of the standings and %d exported games differ%n",
                recount.games(), inStandings, inExport);
        return inStandings == 0 && inExport == 0;
    }

    @Override
    public Request arrival() {
        return organise;
    }

    @Override
    public void hear(Reply reply) {
        if (reply instanceof TournamentState state) {
            standings = state.standings();
            stage = state.stage();
        }
    }

    @Override
    public Optional<Request> wish() {
        return stage.compareTo(wanted) < 0 ? Optional.of(new TournamentRequest.Advance(wanted)) : Optional.empty();
    }

    private void advance(Stage next) throws IOException, InterruptedException {
        bots.run(() -> {
            wanted = next;
            line.speak();
        });
        bots.awaitNo("request of the organiser", () -> wish().stream().count());
    }

    private String exportedGames() throws IOException {
        URI url = bots.servers.get(0).resolve(SocketRoutes.PATH + "/tournaments/" + organise.id() + "/games.csv");
        try (InputStream csv = url.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(csv.readAllBytes(), UTF_8);
        }
    }
}
