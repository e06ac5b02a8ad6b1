package dev.scenewire.benchmarks.spawn;

import java.util.ArrayList;
import java.util.List;

/** With {@code new}, into one list of entities, from which each can be removed at the end of a tick. */
public final class HandSpawns extends Spawns {
    private static final class Entity {
        final Plain.Part part;
        int slot;

        Entity(Plain.Part part, int slot) {
            this.part = part;
            this.slot = slot;
        }
    }

    private final Ledger ledger = new Ledger();
    private final List<Entity> entities = new ArrayList<>();
    private final List<Entity> doomed = new ArrayList<>();
    private final Entity[] wave = new Entity[kinds.length];

    public HandSpawns(int size) {
        super(size);
    }

    @Override
    public void run() {
        for (int i = 0; i < wave.length; i++) {
            wave[i] = new Entity(Plain.ofKind(kinds[i]), entities.size());
            entities.add(wave[i]);
            wave[i].part.start(ledger);
        }
        for (Entity each : wave) {
            doomed.add(each);
        }
        tick();
    }

    @Override
    public long result() {
        return ledger.total;
    }

    private void tick() {
        for (Entity each : entities) {
            each.part.update(DT);
        }
        for (Entity each : doomed) {
            Entity last = entities.remove(entities.size() - 1);
            if (last != each) {
                last.slot = each.slot;
                entities.set(last.slot, last);
            }
            each.part.destroyed(ledger);
        }
        doomed.clear();
    }
}
