package dev.scenewire.server;

import dev.scenewire.net.Transport;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A client's wish for a world that is not open. The game has not checked that client yet. */
public final class WorldRequest {
    private final String name;
    private final Transport transport;
    private final Queue<Runnable> drainTasks = new ConcurrentLinkedQueue<>();
    private volatile @Nullable String refusal;

    WorldRequest(String name, Transport transport) {
        this.name = name;
        this.transport = transport;
    }

    /** Up to 64 ASCII letters, digits, {@code _} and {@code -}. It is empty where the client named no world. */
    public String name() {
        return name;
    }

    /** What to pass to the root's {@code host}. It brings the clients who ask for this name, and serves one world. */
    public Transport transport() {
        return transport;
    }

    /** Turns away those who wait for this world, and shows them the reason. The factory then returns null. */
    public void refuse(String reason) {
        refusal = Objects.requireNonNull(reason, "reason");
    }

    /** Runs the task once, inside the world's next tick, when the server starts to drain. Any thread may call this. */
    public void onDrain(Runnable task) {
        drainTasks.add(Objects.requireNonNull(task, "task"));
    }

    @Nullable
    String refusal() {
        return refusal;
    }

    @Nullable
    Runnable takeDrainTask() {
        return drainTasks.poll();
    }
}
