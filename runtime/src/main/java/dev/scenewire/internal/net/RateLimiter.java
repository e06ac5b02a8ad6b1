package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.NetworkSettings;

/**
 * Holds one client to its pace, on the host. A client that spends credit which it was not granted is dropped. Where it
 * cannot know what something costs, the host reads it more slowly instead.
 */
final class RateLimiter {
    /** The window has room for a message of the largest size beside credit that is still on its way back. */
    private static final int MESSAGES_IN_WINDOW = 4;

    private final CreditGrant calls;
    private final CreditGrant bytes;
    private final int workRate;
    private final long mostWork;
    private double workLeft;
    private boolean leaving;

    RateLimiter(NetworkSettings settings) {
        workRate = settings.maxBytesPerSecond();
        mostWork = Math.max(workRate, (long) MESSAGES_IN_WINDOW * settings.maxMessageBytes());
        workLeft = (double) mostWork;
        calls = new CreditGrant(settings.maxCallsPerSecond(), settings.maxCallsPerSecond(), "calls");
        bytes = new CreditGrant(settings.maxBytesPerSecond(), mostWork, "bytes");
    }

    void earn(double seconds) {
        calls.earn(seconds);
        bytes.earn(seconds);
        workLeft = Math.min(workLeft + workRate * seconds, (double) mostWork);
    }

    boolean isGrantDue() {
        return calls.isDue() || bytes.isDue();
    }

    Output writeGrant(Output out) {
        out.clear().writeVarint(Protocol.CREDIT);
        out.writeVarint(calls.grant());
        out.writeVarint(bytes.grant());
        return out;
    }

    void readReport(Input in) {
        calls.report(in.readId());
        bytes.report(in.readId());
        calls.requireWithinCredit();
        bytes.requireWithinCredit();
    }

    /** A client that is closing cannot wait for credit. It sends all that it has left, which is read at the pace. */
    void setLeaving() {
        leaving = true;
    }

    void chargeCall(boolean inDatagram) {
        charge(calls, 1, inDatagram);
    }

    void chargeBytes(int size, boolean inDatagram) {
        charge(bytes, Math.max(Protocol.LEAST_MESSAGE_COST, size), inDatagram);
    }

    /** For work that is out of proportion to the bytes that caused it, measured in bytes. */
    void chargeWork(long work) {
        workLeft -= (double) work;
    }

    /** Whether one job of this size is within what a client may cause at once. */
    boolean allowsWork(long work) {
        return work <= mostWork;
    }

    boolean mayRead() {
        return workLeft > 0 && (!leaving || (calls.hasEarnedMore() && bytes.hasEarnedMore()));
    }

    private void charge(CreditGrant credit, long cost, boolean inDatagram) {
        credit.spend(cost, inDatagram);
        if (!leaving) {
            credit.requireWithinCredit();
        }
    }
}
