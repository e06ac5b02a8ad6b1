package dev.scenewire.server.internal.hosting;

import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.internal.loop.Pace;
import dev.scenewire.internal.loop.TickMeter;
import dev.scenewire.internal.peer.Peer;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.net.Disconnect;
import dev.scenewire.server.internal.config.ServerConfig;
import dev.scenewire.server.internal.connection.DisconnectCauses;
import dev.scenewire.server.internal.connection.WorldTransport;
import dev.scenewire.server.internal.monitoring.ServerLog;
import dev.scenewire.server.internal.monitoring.WorldSample;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/**
 * One world's life cycle: open, tick until it is over, close. Each step schedules the next as its last act, so one
 * thread uses the world at a time. The server's thread watches it through the volatile fields.
 */
public final class HostedWorld {
    private static final double SAMPLE_SECONDS = 0.25;

    /** A tick this long delays the worlds queued behind it by more than ordinary network latency. */
    private static final double SLOW_TICK_SECONDS = 0.1;

    private static final String LOG_KEY = "world";

    private enum Step {
        OPEN("in the factory"),
        TICK("in a tick"),
        CLOSE("as it closed");

        private final String when;

        Step(String when) {
            this.when = when;
        }
    }

    private record Work(Step step, Thread thread, Stopwatch begun) {}

    private record Running(World world, Pace pace, IdleTimer idleTimer) {}

    public final WorldTransport transport;
    public final String name;
    private final ServerConfig config;
    private final WorldOpener opener;
    private final WorkerPool workers;
    private final DrainState drain;
    private final TickMeter meter;
    private final ServerLog log;
    private final OpenRequest request;
    private @Nullable Running running;
    private Stopwatch sampled = Stopwatch.start();
    private volatile @Nullable Work work;
    private volatile @Nullable Work overdue;
    private volatile @Nullable WorldSample sample;
    private volatile @Nullable Disconnect rejection;
    private volatile boolean evicted;
    private volatile boolean failed;
    private volatile boolean done;

    public HostedWorld(
            String name,
            String address,
            ServerConfig config,
            WorldOpener opener,
            WorkerPool workers,
            DrainState drain,
            TickMeter meter,
            ServerLog log) {
        this.name = name;
        this.config = config;
        this.opener = opener;
        this.workers = workers;
        this.drain = drain;
        this.meter = meter;
        this.log = log;
        transport = new WorldTransport(address, config.maxMessageBytes());
        request = new OpenRequest(name, transport);
    }

    public void start() {
        schedule(Step.OPEN);
    }

    /** Closes an empty world in place of its next tick. Only the thread that adds connections may call it. */
    public void evict() {
        transport.stopAccepting();
        evicted = true;
    }

    /** Whether its slot will soon be free for another world. */
    public boolean isBeingEvicted() {
        return evicted && !isStuck();
    }

    /** For how long the world has been empty. Negative if it has players, or could not be closed soon. */
    public double evictableSeconds() {
        Stopwatch since = transport.emptySince();
        return since == null || evicted || failed || isInSlowTick() ? -1 : since.elapsedSeconds();
    }

    /** Whether it has closed, or never opened. No thread has it any more. */
    public boolean isDone() {
        return done;
    }

    public boolean hasFailed() {
        return failed;
    }

    /** Whether it is still in the step that ran out of time. */
    public boolean isStuck() {
        Work current = work;
        return current != null && current.equals(overdue);
    }

    public @Nullable WorldSample sample() {
        return sample;
    }

    /** Why waiting clients are refused, if the world ended before it accepted any. If null, they get a new world. */
    public @Nullable Disconnect rejection() {
        return transport.hasAccepted() ? null : rejection;
    }

    public boolean isInSlowTick() {
        Work current = work;
        return current != null && current.step == Step.TICK && current.begun.elapsedSeconds() > SLOW_TICK_SECONDS;
    }

    /** Fails a world whose step does not return. A thread cannot be stopped, so it closes only once the step ends. */
    public void checkProgress() {
        Work current = work;
        if (current == null || current.equals(overdue)) {
            return;
        }
        float limit = config.stuckSeconds();
        double seconds = current.begun.elapsedSeconds();
        if (seconds > limit) {
            giveUpOn(current, "has been stuck for " + limit + " s, which is the server's stuckSeconds");
        } else if (seconds > SLOW_TICK_SECONDS
                && drain.hasBegun()
                && Platform.threads().isExiting(current.thread)) {
            giveUpOn(current, "called System.exit, which never returns. Call the server's drain() or close() instead");
        }
    }

    private void giveUpOn(Work current, String why) {
        overdue = current;
        Throwable where = new IllegalStateException(current.thread.getName() + " " + why);
        where.setStackTrace(current.thread.getStackTrace());
        fail(current.step, where);
    }

    private void schedule(Step step) {
        try {
            if (step == Step.TICK) {
                workers.tickAfter(running().pace.untilDue(Platform.nanoTime()), () -> perform(step));
            } else {
                workers.runBlocking(() -> perform(step));
            }
        } catch (Throwable noThread) {
            // The system has no thread left, or the server stopped while this world was stuck. It must still save.
            fail(step, noThread);
            perform(Step.CLOSE);
        }
    }

    private void perform(Step step) {
        boolean goesOn = false;
        try {
            goesOn = switch (step) {
                case OPEN -> watched(step, this::open);
                case TICK -> watched(step, this::tick);
                case CLOSE -> watched(step, this::close);
            };
        } catch (Throwable failure) {
            fail(step, failure);
        }
        if (step == Step.CLOSE || running == null) {
            done = true;
        } else {
            schedule(goesOn && !failed ? Step.TICK : Step.CLOSE);
        }
    }

    private boolean watched(Step step, Callable<Boolean> body) throws Exception {
        work = new Work(step, Thread.currentThread(), Stopwatch.start());
        try {
            MDC.put(LOG_KEY, name);
            return body.call();
        } finally {
            work = null;
            MDC.remove(LOG_KEY);
        }
    }

    private boolean open() throws Exception {
        Root root = opener.open(request);
        if (root != null && !transport.isListening()) {
            throw new IllegalStateException("The factory's world is not hosted on request.transport()");
        } else if (root != null) {
            World world = root.world();
            ((Peer) world.network()).log().limitWith(log::admit);
            running =
                    new Running(world, new Pace(world, Platform.nanoTime()), new IdleTimer(world.network(), transport));
            sample = WorldSample.of(world);
            log.debug("Opened " + this);
        }
        String refusal = request.refusal();
        if (root == null || refusal != null) {
            String detail = Objects.requireNonNullElse(refusal, "there is no " + this);
            rejection = new Disconnect(Disconnect.Reason.REFUSED, detail);
        } else if (root.world().isClosed()) {
            rejection = new Disconnect(Disconnect.Reason.HOST_CLOSED, "the world closed as it opened");
        }
        return rejection == null;
    }

    private boolean tick() {
        Running live = running();
        if (evicted || drain.isOverdue() || live.world.isClosed()) {
            return false;
        }
        boolean draining = drain.hasBegun();
        if (draining) {
            postDrainTasks(live.world);
        }
        long start = Platform.nanoTime();
        live.pace.tick(start);
        // This thread ticks other worlds next, and their code must not pass this world's thread check.
        ((Peer) live.world.network()).releaseThread();
        long end = Platform.nanoTime();
        meter.record(start, end, live.pace.untilDue(end) < 0);
        if (sampled.elapsedSeconds() >= SAMPLE_SECONDS) {
            sampled = new Stopwatch(end);
            sample = WorldSample.of(live.world);
        }
        return !live.world.isClosed() && !live.idleTimer.hasExpired(draining ? 0 : config.lingerSeconds());
    }

    private void postDrainTasks(World world) {
        for (Runnable task = request.drainTasks.poll(); task != null; task = request.drainTasks.poll()) {
            world.post(task);
        }
    }

    private boolean close() {
        if (running != null) {
            try {
                running.world.close();
            } finally {
                sample = WorldSample.of(running.world);
            }
            log.debug("Closed " + this);
        }
        return false;
    }

    private void fail(Step step, Throwable failure) {
        failed = true;
        log.error("The " + this + " failed " + step.when, failure);
        try {
            Disconnect cause = DisconnectCauses.worldFailed();
            rejection = cause;
            transport.disconnectAll(cause);
        } catch (Throwable untold) {
            log.error("The players of a failed world could not be told", untold);
        }
    }

    private Running running() {
        return Objects.requireNonNull(running, "the world has not opened");
    }

    @Override
    public String toString() {
        return "world '" + name + "'";
    }
}
