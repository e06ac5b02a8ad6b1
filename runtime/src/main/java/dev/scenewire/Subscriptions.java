package dev.scenewire;

import java.util.ArrayList;
import java.util.List;

/** All that one listener has subscribed to. */
final class Subscriptions {
    private static final int FIRST_SWEEP = 16;

    private final List<Subscription> entries = new ArrayList<>(2);
    private int sweepAt = FIRST_SWEEP;

    void add(Subscription subscription) {
        if (entries.size() == sweepAt) {
            entries.removeIf(entry -> entry.get() == null);
            sweepAt = Math.max(FIRST_SWEEP, 2 * entries.size());
        }
        entries.add(subscription);
    }

    void guardAll() {
        entries.forEach(Subscription::guard);
    }

    void cancelAll() {
        for (Subscription entry : entries) {
            entry.cancel();
        }
    }
}
