package dev.scenewire.benchmarks.replicate;

import dev.scenewire.benchmarks.encoding.Varints;
import java.nio.ByteBuffer;

/** For each changed object a varint with its id and dirty bits, then those fields. The reader checks nothing. */
public final class BufferDeltas extends PeerDeltas {
    /** More than any object's changes take. */
    private static final int BYTES_AN_OBJECT = 32;

    private static final int DIRTY_BITS = 3;
    private static final Stance[] STANCES = Stance.values();

    private final ByteBuffer buffer;

    public BufferDeltas(int objects, int percent) {
        super(objects, percent);
        buffer = ByteBuffer.allocate(objects * BYTES_AN_OBJECT);
    }

    @Override
    public void run() {
        buffer.clear();
        for (int i = 0; i < changed.size(); i++) {
            write(changed.get(i));
        }
        changed.clear();
        sent += buffer.flip().remaining();
        while (buffer.hasRemaining()) {
            int head = Varints.read(buffer);
            read(onClient[head >>> DIRTY_BITS], head);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private void write(Entity entity) {
        int dirty = entity.dirty;
        entity.dirty = 0;
        Varints.write(buffer, entity.id << DIRTY_BITS | dirty);
        if ((dirty & Entity.PLACE) != 0) {
            buffer.putFloat(entity.x).putFloat(entity.y);
        }
        if ((dirty & Entity.HEADING) != 0) {
            buffer.putFloat(((Entity.Soldier) entity).heading);
        }
        if ((dirty & Entity.STATUS) != 0 && entity instanceof Entity.Soldier soldier) {
            Varints.write(buffer, soldier.health);
            buffer.put((byte) soldier.stance.ordinal());
        } else if ((dirty & Entity.STATUS) != 0 && entity instanceof Entity.Cart cart) {
            buffer.put((byte) (cart.open ? 1 : 0)).putShort(cart.coins);
        }
    }

    private void read(Entity entity, int dirty) {
        if ((dirty & Entity.PLACE) != 0) {
            entity.x = buffer.getFloat();
            entity.y = buffer.getFloat();
        }
        if ((dirty & Entity.HEADING) != 0) {
            ((Entity.Soldier) entity).heading = buffer.getFloat();
        }
        if ((dirty & Entity.STATUS) != 0 && entity instanceof Entity.Soldier soldier) {
            soldier.health = Varints.read(buffer);
            soldier.stance = STANCES[buffer.get()];
        } else if ((dirty & Entity.STATUS) != 0 && entity instanceof Entity.Cart cart) {
            cart.open = buffer.get() != 0;
            cart.coins = buffer.getShort();
        }
    }
}
