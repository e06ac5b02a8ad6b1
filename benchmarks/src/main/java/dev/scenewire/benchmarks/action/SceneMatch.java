package dev.scenewire.benchmarks.action;

import dev.scenewire.World;
import dev.scenewire.benchmarks.BenchRoot;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Player;
import dev.scenewire.net.Visibility;
import java.util.Objects;
import java.util.stream.Stream;

/** A whole world for the host, and one for each client. */
public final class SceneMatch extends Match {
    private static final float TICK = 1 / 30f;

    private final World host;
    private final Visibility visibility;
    private final Unit[] units;
    private final World[] clients;
    private final Player[] players;

    public SceneMatch(int unitCount, int playerCount, int laps) {
        super(unitCount, playerCount, laps);
        NetworkSettings settings = NetworkSettings.defaults().withSmoothingTicks(DELAY_TICKS);
        BenchRoot root = BenchRoot.host(pipe, settings);
        host = root.world();
        visibility = host.network().visibility();
        visibility.setRange(Script.ENTER_RANGE, Script.LEAVE_RANGE);
        clients = new World[playerCount];
        for (int i = 0; i < playerCount; i++) {
            clients[i] = BenchRoot.join(pipe, settings).world();
        }
        // They join together and tick with the host, so that their clocks keep in step with its clock.
        while (!Stream.of(clients).allMatch(Sessions::hasJoined)) {
            tick();
        }
        players = host.network().players().toArray(new Player[0]);
        units = Stream.generate(() -> root.createUnit(null)).limit(unitCount).toArray(Unit[]::new);
        script.begin(this);
        for (Unit unit : units) {
            host.network().spawn(Objects.requireNonNull(unit.object()));
        }
    }

    @Override
    public void move(int number, float x, float y, float heading) {
        Unit unit = units[number];
        unit.x = x;
        unit.y = y;
        unit.heading = heading;
        visibility.place(Objects.requireNonNull(unit.object()), x, y);
    }

    @Override
    public void look(int player, float x, float y) {
        visibility.lookFrom(players[player], x, y);
    }

    @Override
    void tickHost() {
        host.tick(TICK);
    }

    @Override
    void runFrame(int player) {
        clients[player].tick(TICK / FRAMES_A_TICK);
    }

    @Override
    Stream<Shown> view(int player) {
        return clients[player].objects().stream()
                .map(object -> object.get(Unit.class))
                .filter(Objects::nonNull)
                .map(unit -> new Shown(unit.x, unit.y, unit.heading));
    }
}
