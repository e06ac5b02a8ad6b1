package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Destination;
import dev.scenewire.internal.platform.RandomBytes;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/**
 * The secret with which one player comes back. Each use brings a new one, but the old one holds until the client is
 * known to have that, as the connection can break again in between.
 */
final class ResumeToken {
    /** The low bits of an attempt count a world's hellos, and the rest tell one world from another. */
    static final int COUNT_BITS = 24;

    private static final int SECRET_BYTES = 16;
    private static final int MOST_WORLDS = 16;
    private static final int RESUMES_AT_ONCE = 4;

    private String used = "";
    private String offered = "";
    /** The last attempt of each world that has shown the used token. */
    private final Map<Long, Long> lastAttempts = new HashMap<>();

    private double rested = Double.NEGATIVE_INFINITY;

    /** The id in front of a token, which says whose it claims to be, or -1. */
    static int playerOf(String token) {
        return token.matches("\\d{1,9}\\..*") ? Integer.parseInt(token.substring(0, token.indexOf('.'))) : -1;
    }

    /** The token to send with a snapshot. */
    String offer(int player, RandomBytes random) {
        if (offered.isEmpty()) {
            byte[] secret = new byte[SECRET_BYTES];
            random.fill(secret);
            offered = player + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        }
        return offered;
    }

    /** Hears that the client has the offered token, which ends the one before. */
    void confirm() {
        used = offered;
        offered = "";
        lastAttempts.clear();
    }

    boolean redeem(Destination claim) {
        if (matches(offered, claim.token())) {
            confirm();
        }
        long world = claim.attempt() >> COUNT_BITS;
        long unseen = lastAttempts.size() < MOST_WORLDS ? 0 : Long.MAX_VALUE;
        boolean valid = matches(used, claim.token()) && claim.attempt() > lastAttempts.getOrDefault(world, unseen);
        if (valid) {
            lastAttempts.put(world, claim.attempt());
        }
        return valid;
    }

    /** Each costs the host a snapshot, so after the first few a player gets one a second. */
    boolean mayResumeAt(double now) {
        boolean allowed = rested - now <= RESUMES_AT_ONCE - 1;
        rested = allowed ? Math.max(rested, now) + 1 : rested;
        return allowed;
    }

    /** It takes the same time wherever they differ. */
    private static boolean matches(String own, String claimed) {
        return !own.isEmpty()
                && MessageDigest.isEqual(
                        own.getBytes(StandardCharsets.UTF_8), claimed.getBytes(StandardCharsets.UTF_8));
    }
}
