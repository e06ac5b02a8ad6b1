package dev.scenewire.internal.wire;

/** How large a message and a collection may be. A client starts with its own values, and then follows its host's. */
public final class SizeLimits {
    private final boolean online;
    private int maxMessageBytes;
    private int maxCollectionSize;

    public SizeLimits(boolean online, int maxMessageBytes, int maxCollectionSize) {
        this.online = online;
        this.maxMessageBytes = maxMessageBytes;
        this.maxCollectionSize = maxCollectionSize;
    }

    /** Whether the limits apply. Offline nothing is sent, so they do not. */
    public boolean areEnforced() {
        return online;
    }

    public int maxMessageBytes() {
        return maxMessageBytes;
    }

    public int maxCollectionSize() {
        return maxCollectionSize;
    }

    public void write(Output out) {
        out.writeVarint(maxMessageBytes);
        out.writeVarint(maxCollectionSize);
    }

    public void read(Input in) {
        int messageBytes = in.readIndex(Integer.MAX_VALUE, "the limit on a message");
        int collectionSize = in.readIndex(Integer.MAX_VALUE, "the limit on a collection");
        if (messageBytes < Protocol.SMALLEST_MESSAGE_LIMIT || collectionSize == 0) {
            throw Violation.malformed("the host's limits leave no room to play");
        }
        maxMessageBytes = messageBytes;
        maxCollectionSize = collectionSize;
    }

    /** Whether a value or a call's arguments of this size fit one message. */
    public boolean fits(int bytes) {
        return bytes <= maxMessageBytes - Protocol.FRAMING_BYTES;
    }

    public void requireFits(String call, int bytes) {
        if (!fits(bytes)) {
            throw new IllegalArgumentException(
                    "The call " + call + " takes " + (bytes + Protocol.FRAMING_BYTES) + " bytes, and the limit is "
                            + maxMessageBytes + ". Send less, or raise the host's maxMessageBytes.");
        }
    }

    public void requireRoom(String collection, int size) {
        if (size > maxCollectionSize && online) {
            throw new IllegalStateException(collection + " would have " + size + " items, and the limit is "
                    + maxCollectionSize + ". Keep fewer, or raise the host's maxCollectionSize.");
        }
    }
}
