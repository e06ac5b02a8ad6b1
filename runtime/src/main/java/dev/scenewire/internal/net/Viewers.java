package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The host's connected clients. Each has a small number, its slot, so that any set of them is a few bits. */
final class Viewers {
    /** In the order that they were admitted. */
    final List<Guest> guests = new ArrayList<>();

    /** The slots of those who have had their snapshot. */
    final BitSet all = new BitSet();

    private final List<@Nullable Guest> bySlot = new ArrayList<>();
    private int withDatagrams;
    private boolean anyBudget;

    /** Gives a client a slot, so that what it may see can be worked out before it is told anything. */
    void reserve(Guest guest) {
        guest.slot = bySlot.indexOf(null);
        if (guest.slot < 0) {
            guest.slot = bySlot.size();
            bySlot.add(null);
        }
        bySlot.set(guest.slot, guest);
    }

    void add(Guest guest) {
        guests.add(guest);
        all.set(guest.slot);
        recount();
    }

    void remove(Guest guest) {
        guests.remove(guest);
        all.clear(guest.slot);
        bySlot.set(guest.slot, null);
        recount();
    }

    /** Call this when a client starts or ceases to be throttled. */
    void recount() {
        withDatagrams = (int)
                guests.stream().filter(guest -> guest.line.datagrams.areOpen()).count();
        anyBudget = guests.stream().anyMatch(Guest::isThrottled);
    }

    Guest at(int slot) {
        return Objects.requireNonNull(bySlot.get(slot));
    }

    /** Whether the slot is still this client's. */
    boolean holds(Guest guest) {
        return bySlot.get(guest.slot) == guest;
    }

    BitSet of(Replica replica) {
        return of(replica.interest);
    }

    BitSet of(@Nullable Interest interest) {
        return interest == null ? all : interest.seen;
    }

    /** Null unless the owner is a client that knows of the object. */
    @Nullable
    Guest ownerOf(Replica replica) {
        Seat owner = replica.object.owner;
        Guest guest = owner == null || replica.object.id == 0 ? null : owner.guest;
        return guest != null && of(replica).get(guest.slot) ? guest : null;
    }

    boolean anyBudget() {
        return anyBudget;
    }

    boolean anyDatagrams() {
        return withDatagrams > 0;
    }

    boolean allDatagrams() {
        return withDatagrams == guests.size();
    }
}
