package dev.scenewire.internal.authority;

import dev.scenewire.internal.sync.PeerParts;

/** Assembles the rules of the peer that has authority, which are the same on a host and offline. */
public final class Authority {
    public final Ownership ownership;
    public final CallDispatcher dispatcher;
    public final Spawner spawner;

    public Authority(PeerParts parts, AuthorityListener listener) {
        ownership = new Ownership(parts.hierarchy, parts.owners, parts.hooks, parts.detector, listener);
        dispatcher = new CallDispatcher(parts.roster.local(), parts.calls, listener);
        HeldCalls held = new HeldCalls(
                parts.hierarchy, parts.replicas, parts.detector, parts.snapshots, parts.failures, dispatcher);
        UnsyncedAudit audit = parts.settings.audit() ? new UnsyncedAudit(parts.world, parts.log) : null;
        SpawnChecks checks =
                new SpawnChecks(parts.hierarchy, parts.directory, parts.limits, parts.settings.maxSpawnedObjects());
        spawner = new Spawner(
                parts.hierarchy,
                parts.directory,
                parts.hooks,
                parts.failures,
                ownership,
                checks,
                held,
                audit,
                listener);
    }
}
