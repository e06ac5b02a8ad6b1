package dev.scenewire.server;

import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.internal.loop.Pace;
import dev.scenewire.internal.net.Session;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.net.Disconnect;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/**
 * One world's life: open, tick until it is over, close. Each step hands the next to the workers as its last act, so one
 * thread has the world at a time. The server's thread looks on through the volatile fields.
 */
final class HostedWorld {
    private static final double SAMPLE_SECONDS = 0.25;

    /** A tick this long holds up the worlds behind it by more than a player would put down to the line. */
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

    private record Work(Step step, Thread thread, Moment begun) {}

    private record Running(World world, Pace pace, Vacancy vacancy) {}

    final Doorway doorway;
    final String name;
    private final Services services;
    private final WorldRequest request;
    private @Nullable Running running;
    private Moment sampled = Moment.now();
    private volatile @Nullable Work work;
    private volatile @Nullable Work overdue;
    private volatile @Nullable Sample sample;
    private volatile @Nullable Disconnect obstacle;
    private volatile boolean givingWay;
    private volatile boolean failed;
    private volatile boolean done;

    HostedWorld(String name, String address, Services services) {
        this.name = name;
        this.services = services;
        doorway = new Doorway(address, services.settings().maxMessageBytes());
        request = new WorldRequest(name, doorway);
    }

    void start() {
        handOver(Step.OPEN);
    }

    /** Closes an empty world in place of its next tick. Only the thread that adds connections may call it. */
    void giveWay() {
        doorway.shut();
        givingWay = true;
    }

    /** Whether its slot will soon be free for another world. */
    boolean isGivingWay() {
        return givingWay && !isStuck();
    }

    /** For how long it has been empty. It is negative if it is not, or could not give way soon. */
    double secondsDispensable() {
        Moment since = doorway.emptySince();
        return since == null || givingWay || failed || isInSlowTick() ? -1 : since.secondsAgo();
    }

    /** Whether it has closed, or never opened. No thread has it any more. */
    boolean isDone() {
        return done;
    }

    boolean hasFailed() {
        return failed;
    }

    /** Whether it is still in the step that ran out of time. */
    boolean isStuck() {
        Work current = work;
        return current != null && current.equals(overdue);
    }

    @Nullable
    Sample sample() {
        return sample;
    }

    /** Why those who still wait should not try a new world: this one ended before it had taken anyone. Or null. */
    @Nullable
    Disconnect obstacle() {
        return doorway.wasVisited() ? null : obstacle;
    }

    boolean isInSlowTick() {
        Work current = work;
        return current != null && current.step == Step.TICK && current.begun.secondsAgo() > SLOW_TICK_SECONDS;
    }

    /** Fails a world whose step does not return. A thread cannot be stopped, so it closes only once the step ends. */
    void checkProgress() {
        Work current = work;
        if (current == null || current.equals(overdue)) {
            return;
        }
        float limit = services.settings().stuckSeconds();
        double seconds = current.begun.secondsAgo();
        if (seconds > limit) {
            giveUpOn(current, "has been stuck for " + limit + " s, which is the server's stuckSeconds");
        } else if (seconds > SLOW_TICK_SECONDS
                && services.drain().hasBegun()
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

    private void handOver(Step step) {
        try {
            if (step == Step.TICK) {
                services.workers().tickAfter(running().pace.untilDue(System.nanoTime()), () -> perform(step));
            } else {
                services.workers().runBlocking(() -> perform(step));
            }
        } catch (Throwable noThread) {
            // The system has none left, or the server has stopped while this world was stuck. Its save still matters.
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
            handOver(goesOn && !failed ? Step.TICK : Step.CLOSE);
        }
    }

    private boolean watched(Step step, Callable<Boolean> body) throws Exception {
        work = new Work(step, Thread.currentThread(), Moment.now());
        try {
            MDC.put(LOG_KEY, name);
            return body.call();
        } finally {
            work = null;
            MDC.remove(LOG_KEY);
        }
    }

    private boolean open() throws Exception {
        Root root = services.factory().open(request);
        if (root != null && !doorway.isListening()) {
            throw new IllegalStateException("The factory's world is not hosted on request.transport()");
        } else if (root != null) {
            World world = root.world();
            ((Session) world.network()).log().limitWith(services.log()::admit);
            running = new Running(world, new Pace(world, System.nanoTime()), new Vacancy(world.network(), doorway));
            sample = Sample.of(world);
            services.log().debug("Opened " + this);
        }
        String refusal = request.refusal();
        if (root == null || refusal != null) {
            String detail = Objects.requireNonNullElse(refusal, "there is no " + this);
            obstacle = new Disconnect(Disconnect.Reason.REFUSED, detail);
        } else if (root.world().isClosed()) {
            obstacle = new Disconnect(Disconnect.Reason.HOST_CLOSED, "the world closed as it opened");
        }
        return obstacle == null;
    }

    private boolean tick() {
        Running live = running();
        if (givingWay || services.drain().isOverdue() || live.world.isClosed()) {
            return false;
        }
        boolean draining = services.drain().hasBegun();
        if (draining) {
            postDrainTasks(live.world);
        }
        long start = System.nanoTime();
        live.pace.tick(start);
        // This thread goes on to other worlds, whose code must not pass for this one's.
        ((Session) live.world.network()).releaseThread();
        long end = System.nanoTime();
        services.meter().record(start, end, live.pace.untilDue(end) < 0);
        if (sampled.secondsAgo() >= SAMPLE_SECONDS) {
            sampled = new Moment(end);
            sample = Sample.of(live.world);
        }
        return !live.world.isClosed()
                && !live.vacancy.hasLasted(draining ? 0 : services.settings().lingerSeconds());
    }

    private void postDrainTasks(World world) {
        for (Runnable task = request.takeDrainTask(); task != null; task = request.takeDrainTask()) {
            world.post(task);
        }
    }

    private boolean close() {
        if (running != null) {
            try {
                running.world.close();
            } finally {
                sample = Sample.of(running.world);
            }
            services.log().debug("Closed " + this);
        }
        return false;
    }

    private void fail(Step step, Throwable failure) {
        failed = true;
        services.log().error("The " + this + " failed " + step.when, failure);
        try {
            Disconnect cause = Causes.worldFailed();
            obstacle = cause;
            doorway.evacuate(cause);
        } catch (Throwable untold) {
            services.log().error("The players of a failed world could not be told", untold);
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
