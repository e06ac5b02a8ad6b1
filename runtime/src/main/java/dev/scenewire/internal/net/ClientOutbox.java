package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import org.jspecify.annotations.Nullable;

/** Packs a client's writes and calls into messages, in the order they happened. */
final class ClientOutbox {
    private final ClientSession client;
    private final Transport.Connection connection;
    private final StateWriter fields;
    private final Output message;
    private final Output body;
    private double sentAt;

    ClientOutbox(ClientSession client, Transport.Connection connection) {
        this.client = client;
        this.connection = connection;
        fields = new StateWriter(client);
        message = new Output(client.references);
        body = new Output(client.references);
    }

    void hello(Fingerprint fingerprint) {
        Handshake.writeHello(message, fingerprint, client.settings, new Destination(client.settings.world(), "", 0));
        transmit();
    }

    void bye(Disconnect cause) {
        Handshake.writeBye(message, cause);
        transmit();
    }

    void call(Replica replica, RemoteCall call, @Nullable Object[] values, Audience audience) {
        flushWrites();
        body.clear().writeVarint(replica.id);
        body.writeVarint(call.index);
        int start = body.size();
        if (call.kind == RemoteCall.Kind.BROADCAST) {
            audience.write(body);
        }
        Output arguments = client.encode(call, values);
        client.requireFits(call, body.size() - start + arguments.size());
        call.bytes += arguments.size();
        body.append(arguments);
        add(Protocol.CALL);
    }

    void claim(int record, Shareable object) {
        flushWrites();
        body.clear().writeVarint(object.id);
        add(record);
    }

    boolean isEmpty() {
        return message.size() == 0 && client.dirty.isEmpty();
    }

    /** Sends what there is or, after this many seconds of nothing, a keep-alive. */
    void send(double keepAlive) {
        flushWrites();
        if (message.size() == 0 && client.now - sentAt >= keepAlive) {
            begin();
        }
        if (message.size() > 0) {
            transmit();
        }
    }

    private void flushWrites() {
        DirtyList dirty = client.dirty;
        for (int i = 0; i < dirty.size(); i++) {
            Replica replica = dirty.get(i);
            if (replica == null) {
                continue;
            }
            for (long left = replica.dirty() & ~replica.locked; left != 0; left &= left - 1) {
                write(replica, replica.page.first(left));
            }
            replica.sent();
        }
        dirty.clear();
    }

    /** A value that cannot be sent is asked back from the host, or this peer alone would hold it. */
    private void write(Replica replica, SyncedField field) {
        body.clear().writeVarint(replica.id);
        body.writeVarint(field.slot);
        body.writeVarint(replica.epochOf(field));
        int start = body.size();
        boolean written = fields.writeField(body, replica, field, false);
        int size = body.size() - start;
        if (written && client.fits(size)) {
            add(Protocol.WRITE);
            return;
        } else if (written) {
            String problem = "It takes " + (size + Protocol.FRAMING_BYTES) + " bytes and the limit is "
                    + client.maxMessageBytes + ", so the host's value comes back.";
            client.hooks.report(replica.behaviour, "Sending " + field.name, new IllegalStateException(problem));
        }
        body.setSize(start);
        add(Protocol.REFRESH);
    }

    private void add(int record) {
        body.insertVarint(0, body.size());
        if (message.size() > 0 && message.size() + 1 + body.size() > client.maxMessageBytes) {
            transmit();
        }
        if (message.size() == 0) {
            begin();
        }
        message.writeVarint(record);
        message.append(body);
    }

    private void begin() {
        message.writeVarint(Protocol.DATA);
        message.writeVarint(client.received);
    }

    private void transmit() {
        connection.send(message.array(), 0, message.size());
        message.clear();
        sentAt = client.now;
    }
}
