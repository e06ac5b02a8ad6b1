package dev.scenewire.benchmarks.save;

import com.esotericsoftware.kryo.kryo5.Kryo;
import com.esotericsoftware.kryo.kryo5.io.Input;
import com.esotericsoftware.kryo.kryo5.io.Output;
import com.esotericsoftware.kryo.kryo5.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.kryo5.serializers.DefaultArraySerializers.ObjectArraySerializer;
import dev.scenewire.benchmarks.measure.Job;

/**
 * Kryo's side of each work: registered classes, no tracking of references, one buffer that is used again, and an array whose
 * items need neither a class nor a null mark. The streams are the portable ones, as a save may move to another machine.
 */
public final class KryoSaves {
    /** The serializer's default, with which a later version can skip a field that it has removed. */
    static final int SKIPS_FIELDS = 1;

    /** Quicker and smaller, but a later version can only add fields. */
    static final int ONLY_ADDS_FIELDS = 0;

    private final Kryo kryo = new Kryo();
    private final Output output = new Output(4096, -1);

    private KryoSaves(int mode) {
        kryo.setReferences(false);
        kryo.register(Trade.class);
        CompatibleFieldSerializer.CompatibleFieldSerializerConfig config =
                new CompatibleFieldSerializer.CompatibleFieldSerializerConfig();
        config.setReadUnknownFieldData(mode == SKIPS_FIELDS);
        kryo.register(PlainSettler.class, new CompatibleFieldSerializer<>(kryo, PlainSettler.class, config));
        ObjectArraySerializer array = new ObjectArraySerializer(kryo, PlainSettler[].class);
        array.setElementsAreSameType(true);
        array.setElementsCanBeNull(false);
        kryo.register(PlainSettler[].class, array);
    }

    private byte[] write(PlainSettler[] colony) {
        output.reset();
        kryo.writeObject(output, colony);
        return output.toBytes();
    }

    private PlainSettler[] read(byte[] bytes) {
        return PlainSettler.linked(kryo.readObject(new Input(bytes), PlainSettler[].class));
    }

    /** Writes the settlers to bytes. */
    public static final class Saving implements Job {
        private final KryoSaves kryo;
        private final PlainSettler[] colony;
        private byte[] last = {};
        private long written;

        public Saving(int size, int mode) {
            kryo = new KryoSaves(mode);
            colony = PlainSettler.colony(size);
        }

        @Override
        public void run() {
            last = kryo.write(colony);
            written += last.length;
        }

        @Override
        public long result() {
            return last.length == 0 ? 0 : PlainSettler.digest(kryo.read(last));
        }

        @Override
        public long bytes() {
            return written;
        }

        @Override
        public int checkedRuns() {
            return SaveWorks.CHECKED_RUNS;
        }
    }

    /** Reads the settlers, and links the rivals. */
    public static final class Restoring implements Job {
        private final KryoSaves kryo;
        private final byte[] bytes;
        private PlainSettler[] last = {};

        public Restoring(int size, int mode) {
            kryo = new KryoSaves(mode);
            bytes = kryo.write(PlainSettler.colony(size));
        }

        @Override
        public void run() {
            last = new PlainSettler[0];
            last = kryo.read(bytes);
        }

        @Override
        public long result() {
            return PlainSettler.digest(last);
        }

        @Override
        public int checkedRuns() {
            return SaveWorks.CHECKED_RUNS;
        }
    }
}
