package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import dev.scenewire.benchmarks.measure.Job;
import java.util.List;
import java.util.stream.Stream;

/** Writes the array of entities, and reads it back. */
public final class KryoJoins implements Job {
    private final Kryo kryo =
            Kryos.knowing(Entity.Soldier.class, Entity.Shell.class, Entity.Cart.class, Entity[].class);
    private final Output output = new Output(4096, -1);
    private final Entity[] onHost;
    private Entity[] onClient = {};
    private long sent;

    public KryoJoins(int objects) {
        onHost = Entity.world(objects, List.of());
    }

    @Override
    public void run() {
        output.reset();
        kryo.writeObject(output, onHost);
        sent += output.position();
        onClient = kryo.readObject(new Input(output.getBuffer(), 0, output.position()), Entity[].class);
    }

    @Override
    public long result() {
        return Script.digest(Stream.of(onClient));
    }

    @Override
    public long bytes() {
        return sent;
    }
}
