package dev.scenewire;

import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.Tier;
import java.util.HashMap;
import java.util.Map;

/**
 * Which key each name in a memory belongs to, and who listens to it. A name is free again once it has neither a value
 * nor a subscriber, so a server that makes keys from players' names does not leak.
 */
final class MemoryNames {
    private static final int FIRST_SWEEP = 64;

    private record Claim(Declaration key, Event<String> changed) {}

    private final Map<String, Claim> claims = new HashMap<>();
    private final Memory memory;
    private int sweepAt = FIRST_SWEEP;

    MemoryNames(Memory memory) {
        this.memory = memory;
    }

    /** Refuses a key whose name belongs to another. */
    void check(Declaration key) {
        Claim claim = claims.get(key.name());
        if (claim == null || claim.key.agreesWith(key)) {
            return;
        } else if (!hasLapsed(claim)) {
            throw new IllegalArgumentException("The " + key + " clashes with the " + claim.key
                    + ". A name has one tier and one type, so rename one of them.");
        }
        claims.remove(key.name());
    }

    /** Gives the name to a key that has been checked, and returns its event. */
    Event<String> claim(Declaration key) {
        Claim claim = claims.get(key.name());
        if (claim == null) {
            if (claims.size() >= sweepAt) {
                claims.values().removeIf(this::hasLapsed);
                sweepAt = Math.max(FIRST_SWEEP, 2 * claims.size());
            }
            claim = new Claim(key, new Event<>());
            claims.put(key.name(), claim);
        }
        return claim.changed;
    }

    /** A host can send any name, also one that this world uses in another tier. */
    void emit(String name, Tier tier) {
        Claim claim = claims.get(name);
        if (claim != null && claim.key.tier() == tier) {
            claim.changed.emit(name);
        }
    }

    private boolean hasLapsed(Claim claim) {
        return claim.changed.size() == 0 && !memory.holds(claim.key);
    }
}
