package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;

/**
 * The host's account of one client's calls, or of its bytes. The host grants credit as its own time passes, and the
 * client spends only what it has been granted. No clocks are compared, so no stall on either side or on the way can make
 * an honest client look too fast. All counts are totals since the connection began.
 */
final class CreditGrant {
    /** A tick that is longer than this is a stall of the host's. */
    private static final double STALL_SECONDS = 0.5;

    /** For how long what a client earned during such a stall can still be granted. */
    private static final double CATCH_UP_SECONDS = 10;

    private final int rate;
    private final long window;
    private final String unit;

    private double earned;
    private long granted;
    private long inStream;
    private long inDatagrams;
    private long reportedInDatagrams;
    private double datagramAllowance;
    private double earnedInStall;
    private double sinceStall;

    /** {@code window} is the most credit that the client may hold. */
    CreditGrant(int rate, long window, String unit) {
        this.rate = rate;
        this.window = window;
        this.unit = unit;
        earned = (double) window;
        datagramAllowance = 2.0 * window;
    }

    void earn(double seconds) {
        datagramAllowance = Math.min(datagramAllowance + rate * seconds, 2.0 * window);
        sinceStall = seconds > STALL_SECONDS ? 0 : sinceStall + seconds;
        if (sinceStall > CATCH_UP_SECONDS) {
            earnedInStall = 0;
        } else if (seconds > STALL_SECONDS) {
            earnedInStall = Math.max(0, earned - (double) (spent() + window)) + rate * seconds;
        }
        earned = Math.min(earned + rate * seconds, (double) (spent() + window) + earnedInStall);
    }

    /** A client that is short of credit gets more each tick, and any other seldom. */
    boolean isDue() {
        long more = grantable() - granted;
        return more > 0 && (4 * more >= window || 2 * (granted - spent()) < window);
    }

    /** Returns the new total. */
    long grant() {
        granted = grantable();
        return granted;
    }

    void spend(long cost, boolean inDatagram) {
        inStream += inDatagram ? 0 : cost;
        inDatagrams += inDatagram ? cost : 0;
    }

    /** Takes the client's own total for datagrams, or the credit in those that were lost would never come back. */
    void report(long total) {
        reportedInDatagrams = Math.max(reportedInDatagrams, total);
    }

    /**
     * Returns whether to use a datagram. A client could report datagrams as sent, get new credit for them, and send them all
     * later. A slow network looks the same, so a burst beyond two windows is passed over and not punished.
     */
    boolean admitsDatagram(long cost) {
        boolean admitted = datagramAllowance >= (double) cost;
        datagramAllowance -= admitted ? (double) cost : 0;
        return admitted;
    }

    void requireWithinCredit() {
        if (spent() > granted) {
            throw new Violation(Disconnect.Reason.FLOOD, "it sent more than " + rate + " " + unit + " a second");
        }
    }

    boolean hasEarnedMore() {
        return earned >= (double) (spent() + 1);
    }

    private long grantable() {
        return Math.max(granted, Math.min((long) earned, spent() + window));
    }

    private long spent() {
        return inStream + Math.max(inDatagrams, reportedInDatagrams);
    }
}
