package dev.scenewire.benchmarks.replicate;

import com.esotericsoftware.kryo.kryo5.io.Output;
import dev.scenewire.benchmarks.encoding.KryoLine;

/** One pooled message a tick, which the host fills from its changed entities and the client applies to its own. */
public final class KryoDeltas extends PeerDeltas {
    private final KryoLine<KryoChanges> line = new KryoLine<>(KryoChanges.class, new KryoChanges.ChangesSerializer());
    private final KryoChanges outgoing = new KryoChanges();

    public KryoDeltas(int objects, int percent) {
        super(objects, percent);
    }

    @Override
    public void run() {
        outgoing.clear();
        for (int i = 0; i < changed.size(); i++) {
            describe(changed.get(i));
        }
        changed.clear();
        Output written = line.write(outgoing);
        sent += written.position();
        apply(line.read(written.getBuffer(), 0, written.position()));
    }

    private void describe(Entity entity) {
        if (entity instanceof Entity.Soldier soldier) {
            KryoChanges.March march = outgoing.marches.add();
            march.id = soldier.id;
            march.x = soldier.x;
            march.y = soldier.y;
            march.heading = soldier.heading;
        } else {
            KryoChanges.Move move = outgoing.moves.add();
            move.id = entity.id;
            move.x = entity.x;
            move.y = entity.y;
        }
        if ((entity.dirty & Entity.STATUS) != 0 && entity instanceof Entity.Soldier soldier) {
            KryoChanges.Wound wound = outgoing.wounds.add();
            wound.id = soldier.id;
            wound.health = soldier.health;
            wound.stance = soldier.stance;
        } else if ((entity.dirty & Entity.STATUS) != 0 && entity instanceof Entity.Cart cart) {
            KryoChanges.Loot loot = outgoing.loots.add();
            loot.id = cart.id;
            loot.open = cart.open;
            loot.coins = cart.coins;
        }
        entity.dirty = 0;
    }

    private void apply(KryoChanges message) {
        for (int i = 0; i < message.moves.size(); i++) {
            KryoChanges.Move move = message.moves.get(i);
            Entity entity = onClient[move.id];
            entity.x = move.x;
            entity.y = move.y;
        }
        for (int i = 0; i < message.marches.size(); i++) {
            KryoChanges.March march = message.marches.get(i);
            Entity.Soldier soldier = (Entity.Soldier) onClient[march.id];
            soldier.x = march.x;
            soldier.y = march.y;
            soldier.heading = march.heading;
        }
        for (int i = 0; i < message.wounds.size(); i++) {
            KryoChanges.Wound wound = message.wounds.get(i);
            Entity.Soldier soldier = (Entity.Soldier) onClient[wound.id];
            soldier.health = wound.health;
            soldier.stance = wound.stance;
        }
        for (int i = 0; i < message.loots.size(); i++) {
            KryoChanges.Loot loot = message.loots.get(i);
            Entity.Cart cart = (Entity.Cart) onClient[loot.id];
            cart.open = loot.open;
            cart.coins = loot.coins;
        }
    }
}
