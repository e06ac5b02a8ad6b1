package dev.scenewire.benchmarks.load;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;

/** Makes something happen to a client six times a second. */
final class Churn {
    /** More than the places that the host keeps at any time for clients that have crashed or hung. */
    static final int MOST_ABSENT = 64;

    private static final int TICKS_BETWEEN = Peer.TICK_RATE / 6;

    /** At one a second, each hangs for longer than the host waits for a silent client. */
    private static final int MOST_HUNG = 12;

    private enum Fate {
        /** Its connection breaks, and it resumes. */
        CUT,
        /** It says goodbye. */
        LEAVE,
        /** Its connection breaks, and it never comes back. */
        CRASH,
        /** It stops ticking, with its socket open. */
        HANG
    }

    private static final List<Fate> EACH_SECOND =
            List.of(Fate.CUT, Fate.LEAVE, Fate.CRASH, Fate.CUT, Fate.LEAVE, Fate.HANG);

    private final Random random = new Random(1);
    private final Queue<Client> hung = new ArrayDeque<>();
    private final List<Client> clients;
    private final Closer closer;
    private int ticks;
    private int turns;

    Churn(List<Client> clients, Closer closer) {
        this.clients = clients;
        this.closer = closer;
    }

    void tick() {
        if (ticks++ % TICKS_BETWEEN != 0) {
            return;
        }
        List<Client> playing = clients.stream().filter(Client::isConnected).toList();
        if (!playing.isEmpty()) {
            strike(playing.get(random.nextInt(playing.size())), EACH_SECOND.get(turns++ % EACH_SECOND.size()));
        }
    }

    /** Closes the clients that hang. */
    void end() {
        hung.forEach(closer::close);
        hung.clear();
    }

    private void strike(Client client, Fate fate) {
        if (fate == Fate.CUT || fate == Fate.CRASH) {
            client.line.cut();
        }
        if (fate != Fate.CUT) {
            clients.remove(client);
        }
        if (fate == Fate.LEAVE || fate == Fate.CRASH) {
            closer.close(client);
        } else if (fate == Fate.HANG) {
            hung.add(client);
        }
        if (hung.size() > MOST_HUNG) {
            closer.close(hung.remove());
        }
    }
}
