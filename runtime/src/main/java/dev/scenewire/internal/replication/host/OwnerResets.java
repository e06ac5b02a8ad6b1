package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Viewers;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.Replica;
import java.util.ArrayList;
import java.util.List;

/** The owners' fields that the host has overruled, and whose values those owners have yet to be told. */
final class OwnerResets {
    private final Viewers<RemoteClient> clients;
    private final List<Replica> overruled = new ArrayList<>();

    OwnerResets(Viewers<RemoteClient> clients) {
        this.clients = clients;
    }

    /** Has the owner told the host's values of these fields, and voids what it writes before it has heard. */
    void overrule(Replica replica, long mask) {
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            replica.setEpoch(field, replica.epochOf(field) + 1);
        }
        if (replica.resets == 0 && mask != 0) {
            overruled.add(replica);
        }
        replica.resets |= mask;
    }

    boolean isEmpty() {
        return overruled.isEmpty();
    }

    void send() {
        for (int i = 0; i < overruled.size(); i++) {
            Replica replica = overruled.get(i);
            RemoteClient owner = clients.ownerOf(replica.object);
            if (owner != null) {
                owner.sendResets(replica, replica.resets);
            }
            replica.resets = 0;
        }
        overruled.clear();
    }
}
