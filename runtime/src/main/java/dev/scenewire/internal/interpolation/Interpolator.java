package dev.scenewire.internal.interpolation;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.StandIns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Moves the interpolated fields that have somewhere to go. A client keeps the smooth values in its fields. A playing
 * host's logic needs the true ones, so there the smooth ones stand in only while it renders.
 */
public final class Interpolator implements Replicas.Observer, StandIns.Layer {
    /** Stalls of the stream must not delay what comes in datagrams, so each writer has two buffers. */
    private record Buffers(JitterBuffer reliable, JitterBuffer unreliable) {
        Buffers() {
            this(new JitterBuffer(), new JitterBuffer());
        }
    }

    /** Only a client uses it. */
    public final ViewClock view;

    final NetworkClock clock;
    final HostClock hostClock;
    final ShownValues values;

    private final int smoothingTicks;
    private final Buffers ofHost = new Buffers();
    private final Map<PlayerState, Buffers> ofOwners = new HashMap<>();
    private final List<Samples> moving = new ArrayList<>();
    private double advancedTo;
    private double frameSeconds;
    private boolean showingSmooth;

    public Interpolator(NetworkClock clock, HostClock hostClock, int smoothingTicks, ShownValues values) {
        this.clock = clock;
        this.hostClock = hostClock;
        this.smoothingTicks = smoothingTicks;
        this.values = values;
        view = new ViewClock(this, smoothingTicks);
    }

    @Override
    public void added(Replica replica) {
        if (replica.page.timed != 0) {
            replica.timing = new Timeline(replica, this);
        }
    }

    /** Call this before anything is received in a tick, as what starts to move then starts at that tick's time. */
    public void advance() {
        frameSeconds = clock.now() - advancedTo;
        advancedTo = clock.now();
        if (!values.onHost) {
            view.advance(frameSeconds);
        }
        int kept = 0;
        for (int i = 0; i < moving.size(); i++) {
            Samples samples = moving.get(i);
            samples.listed = samples.advance(frameSeconds);
            if (!values.onHost) {
                samples.show();
            }
            if (samples.listed && kept++ != i) {
                moving.set(kept - 1, samples);
            }
        }
        Lists.truncate(moving, kept);
    }

    public boolean isStill() {
        return moving.isEmpty();
    }

    /** For a host that renders: has the smooth values stand in for the true ones. */
    @Override
    public void apply() {
        showingSmooth = true;
        for (int i = 0; i < moving.size(); i++) {
            moving.get(i).show();
        }
    }

    @Override
    public boolean lift() {
        boolean rendering = showingSmooth;
        for (int i = 0; showingSmooth && i < moving.size(); i++) {
            moving.get(i).showNewest();
        }
        showingSmooth = false;
        return rendering;
    }

    public void forget(PlayerState player) {
        ofOwners.remove(player);
    }

    void add(Samples samples) {
        if (!samples.listed) {
            samples.listed = true;
            moving.add(samples);
        }
    }

    /** {@code writer} is null for the host. */
    JitterBuffer bufferOf(@Nullable PlayerState writer, boolean unreliable) {
        Buffers buffers = writer == null
                ? ofHost
                : writer.isConnected() ? ofOwners.computeIfAbsent(writer, unused -> new Buffers()) : new Buffers();
        return unreliable ? buffers.unreliable : buffers.reliable;
    }

    /** What has waited through a long frame of this peer's own was not late. */
    void measure(JitterBuffer buffer, double hostTime) {
        double unread = Math.max(0, frameSeconds - clock.hostTickSeconds());
        buffer.measure(hostClock.newestHostTime() - hostTime - unread, clock.now());
    }

    /** Far enough in the past that the value after it has arrived, though a few were lost or late. */
    double timeToShow(JitterBuffer buffer) {
        return hostClock.newestHostTime() - buffer.latenessAt(clock.now()) - smoothingTicks * clock.hostTickSeconds();
    }
}
