package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Transport;

/** Cuts what a host sends into messages, so that a world of any size can travel. */
public final class Parts {
    private Parts() {}

    /** Sends a payload whose first byte is its kind, and returns in how many messages. It spoils the payload. */
    public static int send(Transport.Connection connection, Output payload) {
        byte[] bytes = payload.array();
        byte kind = bytes[0];
        int count = 0;
        // Each message's kind takes the place of the last byte of the one before, which has been copied by then.
        for (int start = 0; ; start += Protocol.HOST_MESSAGE_BYTES - 1) {
            int length = Math.min(Protocol.HOST_MESSAGE_BYTES, payload.size() - start);
            boolean last = start + length == payload.size();
            bytes[start] = last ? kind : Protocol.PART;
            connection.send(bytes, start, length);
            count++;
            if (last) {
                return count;
            }
        }
    }
}
