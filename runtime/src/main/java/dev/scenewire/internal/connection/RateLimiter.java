package dev.scenewire.internal.connection;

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
    // Apart, so that a stream which is read slowly does not hold datagrams up.
    private double streamWorkLeft;
    private double datagramWorkLeft;
    private boolean leaving;

    RateLimiter(NetworkSettings settings) {
        workRate = settings.maxBytesPerSecond();
        mostWork = Math.max(workRate, (long) MESSAGES_IN_WINDOW * settings.maxMessageBytes());
        streamWorkLeft = (double) mostWork;
        datagramWorkLeft = (double) mostWork;
        calls = new CreditGrant(settings.maxCallsPerSecond(), settings.maxCallsPerSecond(), "calls");
        bytes = new CreditGrant(settings.maxBytesPerSecond(), mostWork, "bytes");
    }

    void earn(double seconds) {
        calls.earn(seconds);
        bytes.earn(seconds);
        streamWorkLeft = Math.min(streamWorkLeft + workRate * seconds, (double) mostWork);
        datagramWorkLeft = Math.min(datagramWorkLeft + workRate * seconds, (double) mostWork);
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

    boolean isLeaving() {
        return leaving;
    }

    /** Returns whether to run the call. One in the stream always runs. */
    boolean chargeCall(boolean inDatagram) {
        return charge(calls, 1, inDatagram);
    }

    /** Returns whether to read on. A message of the stream is always read. */
    boolean chargeBytes(int size, boolean inDatagram) {
        return charge(bytes, Math.max(Protocol.LEAST_MESSAGE_COST, size), inDatagram);
    }

    /** For work that is out of proportion to the bytes that caused it, measured in bytes. */
    void chargeWork(long work, boolean inDatagram) {
        streamWorkLeft -= inDatagram ? 0 : (double) work;
        datagramWorkLeft -= inDatagram ? (double) work : 0;
    }

    /** Whether one job of this size is within what a client may cause at once. */
    boolean allowsWork(long work) {
        return work <= mostWork;
    }

    boolean mayReadDatagrams() {
        return datagramWorkLeft > 0;
    }

    boolean mayRead() {
        return streamWorkLeft > 0 && (!leaving || (calls.hasEarnedMore() && bytes.hasEarnedMore()));
    }

    private boolean charge(CreditGrant credit, long cost, boolean inDatagram) {
        credit.spend(cost, inDatagram);
        if (!leaving) {
            credit.requireWithinCredit();
        }
        return !inDatagram || credit.admitsDatagram(cost);
    }
}
