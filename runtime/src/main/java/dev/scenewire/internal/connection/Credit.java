package dev.scenewire.internal.connection;

/** A client's side of a {@link CreditGrant}: how many calls, or bytes, it may still send on this connection. */
final class Credit {
    private long granted;
    private long spent;
    private long inDatagrams;
    private long reported;

    /** Kept from datagrams, so that they cannot starve the stream. */
    private long setAside;

    void grant(long total) {
        granted = Math.max(granted, total);
    }

    long left() {
        return granted - spent;
    }

    void spendInStream(long cost) {
        spent += cost;
        setAside = Math.max(0, setAside - cost);
    }

    /** Returns whether there was enough. */
    boolean spendInDatagram(long cost) {
        if (cost > left() - setAside) {
            return false;
        }
        spent += cost;
        inDatagrams += cost;
        return true;
    }

    /** While the stream waits, each call sets half of the free credit aside for it. */
    void setStreamWaiting(boolean waiting) {
        setAside = waiting ? setAside + (left() - setAside) / 2 : 0;
    }

    /** Whether the host may be missing a good part of what has been spent, because datagrams were lost. */
    boolean needsReport() {
        return 2 * (inDatagrams - reported) > left();
    }

    /** Returns the total that datagrams have cost. */
    long report() {
        reported = inDatagrams;
        return reported;
    }
}
