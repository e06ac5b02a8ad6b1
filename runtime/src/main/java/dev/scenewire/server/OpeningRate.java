package dev.scenewire.server;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Limits the calls of the factory, in all and for each address. For one thread. */
final class OpeningRate {
    private final int perSecond;
    private final int perSource;
    private final RateLimit all;

    /** Only those that have opened a world lately, so the limit on all bounds it. */
    private final Map<String, RateLimit> bySource = new HashMap<>();

    OpeningRate(ServerSettings settings) {
        perSecond = settings.maxNewWorldsPerSecond();
        perSource = settings.addressShareOf(perSecond);
        all = new RateLimit(perSecond);
    }

    /** Why this source may not open a world now, or null. */
    @Nullable
    String obstacleFor(String source) {
        RateLimit own = bySource.get(source);
        if (!all.allowsOneMore()) {
            return "the server opens at most " + perSecond + " worlds a second";
        }
        return own == null || own.allowsOneMore()
                ? null
                : "the server opens at most " + perSource + " worlds a second for one address";
    }

    void count(String source) {
        all.countOne();
        if (perSource < perSecond) {
            bySource.values().removeIf(RateLimit::isRested);
            bySource.computeIfAbsent(source, unused -> new RateLimit(perSource)).countOne();
        }
    }
}
