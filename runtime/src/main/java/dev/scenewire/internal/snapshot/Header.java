package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.internal.stored.Names;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a save holds besides objects.
 *
 * @param networkTime what {@code network().time()} read
 * @param world null in the snapshot of one product
 */
public record Header(double networkTime, @Nullable WorldState world) {
    /** Far past any game, and small enough for the network's timestamps. */
    private static final double MOST_SECONDS = 1e12;

    private static final long MOST_STEPS = 1L << 52;

    /**
     * The state that only a whole world has.
     *
     * @param nextScene the scene that the world was about to change to, or an empty string
     */
    public record WorldState(String scene, String nextScene, double time, long step, double unstepped, Table memory) {}

    static Header read(Input in) {
        boolean whole = in.readBoolean();
        double networkTime = readSeconds(in);
        if (!whole) {
            return new Header(networkTime, null);
        }
        WorldState world = new WorldState(
                Names.read(in),
                Names.read(in),
                readSeconds(in),
                in.readUpTo(MOST_STEPS, "the step's number"),
                readSeconds(in),
                new Table());
        for (int left = in.readCount(); left > 0; left--) {
            world.memory.put(Table.readName(in), Value.read(in));
        }
        return new Header(networkTime, world);
    }

    void write(Output out) {
        out.writeBoolean(world != null);
        out.writeDouble(networkTime);
        if (world != null) {
            out.writeString(world.scene);
            out.writeString(world.nextScene);
            out.writeDouble(world.time);
            out.writeVarint(world.step);
            out.writeDouble(world.unstepped);
            world.memory.write(out, new TreeSet<>(world.memory.names()));
        }
    }

    /** A step may start a moment before it is due, so what is unstepped can be just below 0. */
    private static double readSeconds(Input in) {
        double seconds = in.readDouble();
        if (!(seconds > -1e-3 && seconds < MOST_SECONDS)) {
            throw Violation.malformed(seconds + " is no time");
        }
        return seconds;
    }
}
