package dev.scenewire.server.internal.routing;

import dev.scenewire.server.internal.config.ServerConfig;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Limits the calls of the factory, in all and for each address. For one thread. */
final class OpenRateLimiter {
    private final int perSecond;
    private final int perSource;
    private final TokenBucket all;

    /** Only the addresses that have opened a world lately, so the overall rate bounds its size. */
    private final Map<String, TokenBucket> bySource = new HashMap<>();

    OpenRateLimiter(ServerConfig config) {
        perSecond = config.maxNewWorldsPerSecond();
        perSource = config.addressShareOf(perSecond);
        all = new TokenBucket(perSecond);
    }

    /** Why this source may not open a world now, or null. */
    @Nullable
    String refusalFor(String source) {
        TokenBucket own = bySource.get(source);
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
            bySource.values().removeIf(TokenBucket::isFull);
            bySource.computeIfAbsent(source, unused -> new TokenBucket(perSource))
                    .countOne();
        }
    }
}
