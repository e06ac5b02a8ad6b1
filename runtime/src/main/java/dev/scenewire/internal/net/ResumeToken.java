package dev.scenewire.internal.net;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;

/**
 * The secret with which one player comes back. Each use brings a new one, but the old one holds until the client is
 * known to have that, as the line can break again in between.
 */
final class ResumeToken {
    private static final int SECRET_BYTES = 16;

    private String used = "";
    private String offered = "";
    private long lastAttempt;

    /** The id in front of a token, which says whose it claims to be, or -1. */
    static int playerOf(String token) {
        return token.matches("\\d{1,9}\\..*") ? Integer.parseInt(token.substring(0, token.indexOf('.'))) : -1;
    }

    /** The token to send with a snapshot. */
    String offer(int player, SecureRandom random) {
        if (offered.isEmpty()) {
            byte[] secret = new byte[SECRET_BYTES];
            random.nextBytes(secret);
            offered = player + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        }
        return offered;
    }

    /** Hears that the client has the offered token, which ends the one before. */
    void confirm() {
        used = offered;
        offered = "";
        lastAttempt = 0;
    }

    boolean redeem(Destination claim) {
        if (matches(offered, claim.token())) {
            confirm();
        }
        boolean valid = matches(used, claim.token()) && claim.attempt() > lastAttempt;
        lastAttempt = valid ? claim.attempt() : lastAttempt;
        return valid;
    }

    /** It takes the same time wherever they differ. */
    private static boolean matches(String own, String claimed) {
        return !own.isEmpty()
                && MessageDigest.isEqual(
                        own.getBytes(StandardCharsets.UTF_8), claimed.getBytes(StandardCharsets.UTF_8));
    }
}
