package lab;

import dev.scenewire.WorldSettings;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.test.TestNetwork;
import java.util.Objects;

/** A real client, whose host is the test. */
final class RawHost implements AutoCloseable {
    static final int MEMORY = 11;
    static final int KEEP = 27;
    static final int SCENE = 28;
    static final int MISSED = 29;

    final LabRoot client;
    Transport.Connection connection;

    private final Transport.Endpoint door;

    RawHost(NetworkSettings settings, WorldSettings world) {
        this(settings, world, true);
    }

    RawHost(NetworkSettings settings, WorldSettings world, boolean grantsCredit) {
        Transport transport = TestNetwork.of(LabRoot::host, LabRoot::join).transport();
        door = transport.listen(new Transport.Limits(1 << 16, 1));
        client = LabRoot.join(transport, settings, world);
        connection = door.poll();
        if (grantsCredit) {
            Bytes.of(RawClient.CREDIT, 1 << 20, 1 << 30).sendTo(connection);
        }
    }

    /** Admits the client as player 1 of a dedicated server. More records may follow. */
    static Bytes welcome() {
        return welcome(65_536, 65_536);
    }

    static Bytes welcome(int maxMessageBytes, int maxCollectionSize) {
        return Bytes.of(RawClient.DATA, 1, 1, maxMessageBytes, maxCollectionSize)
                .fraction(10)
                .fraction(300)
                .text("")
                .varints(0, 2, 1)
                .text("");
    }

    /** Like {@link #welcome}, with the clock that makes a client read datagrams. */
    static Bytes welcomeWithClock() {
        return welcome().varints(13, 30, 0);
    }

    /** Breaks the line, and takes the client's next one if it tries to resume. */
    void hangUp() {
        connection.close();
        tick(1);
        tick(1);
        connection = Objects.requireNonNullElse(door.poll(), connection);
    }

    /** Ticks for this many seconds, in frames of an ordinary length. */
    Disconnect run(double seconds) {
        for (long left = Math.round(seconds * 10); left > 1; left--) {
            tick(0.1f);
        }
        return tick(0.1f);
    }

    /** Returns why the client has given up, if it has. */
    Disconnect tick(float seconds) {
        client.world().tick(seconds);
        return client.world().network().disconnect();
    }

    @Override
    public void close() {
        client.world().close();
    }
}
