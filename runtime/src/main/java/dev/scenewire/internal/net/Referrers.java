package dev.scenewire.internal.net;

import java.util.HashMap;
import java.util.Map;

/** For each shared object, the fields that may refer to it. They are sent again when a client gains or loses it. */
final class Referrers {
    private static final int SPARE = 1024;

    private final Map<Shareable, Waiting> byTarget = new HashMap<>();
    private int size;

    /** Nothing is taken out when a field moves on, so past this size the index is made again. */
    private int limit = -1;

    void add(Shareable target, Replica referrer, long mask) {
        size += byTarget.computeIfAbsent(target, unused -> new Waiting()).add(referrer, mask) ? 1 : 0;
    }

    void copyTo(Waiting mends, Shareable target) {
        Waiting referrers = byTarget.get(target);
        if (referrers != null) {
            mends.addAll(referrers);
        }
    }

    /** Encoding a field is what adds it. */
    void renewIfDue(Session session, StateWriter writer) {
        if (size <= limit) {
            return;
        }
        byTarget.clear();
        size = 0;
        session.directory.forEachObject(
                object -> object.forEachReplica(replica -> writer.encode(replica, replica.page.referring, true)));
        limit = 2 * size + session.directory.replicaCount() + SPARE;
    }
}
