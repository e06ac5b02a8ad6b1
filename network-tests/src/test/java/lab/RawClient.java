package lab;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import dev.scenewire.test.TestNetwork;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/** A client written from docs/protocol.md, which a test makes say anything. */
final class RawClient {
    static final int DATA = 2;
    static final int PART = 3;
    static final int BYE = 4;
    static final int DATAGRAM = 5;
    static final int PULSE = 6;
    static final int CREDIT = 7;
    static final int LEAVING = 8;
    static final int CHANGING = 9;
    static final int HELLO_AGAIN = 11;
    static final int WRITE = 32;
    static final int CALL = 34;
    static final int RELEASE = 36;
    static final int STAMP = 37;

    static final int SPENT = 38;
    static final int OUTDATED = 39;
    static final int INPUT = 40;
    static final int DECLINE = 41;
    static final int LOADED = 42;
    static final int HOLDING = 43;
    static final int ASK = 48;
    static final int ANSWER = 49;
    static final int TAKEN = 50;
    static final int VERSION = 4;

    private static final long SCENE_HASH = sceneHash("LabRoot");
    private static final long MEMBERS_HASH = askForMembersHash("LabRoot", TestNetwork.of(LabRoot::host, LabRoot::join));
    private static final long DUEL_HASH = askForMembersHash("DuelRoot", TestNetwork.of(DuelRoot::host, DuelRoot::join));
    private static final long FOYER_HASH =
            askForMembersHash("FoyerRoot", TestNetwork.of(FoyerRoot::host, FoyerRoot::join));
    private static final long FIELD_HASH =
            askForMembersHash("FieldRoot", TestNetwork.of(FieldRoot::host, FieldRoot::join));

    final Transport.Connection connection;
    long received;
    long callsGranted;
    String farewell;

    RawClient(Transport transport) {
        connection = transport.connect(new Transport.Limits(16_384, 1)).poll();
    }

    static Bytes hello(String name, String credentials) {
        return hello(name, credentials, "", "", 1);
    }

    static Bytes hello(String name, String credentials, String world, String token, long attempt) {
        return ending(
                opening("LabRoot", VERSION, SCENE_HASH, MEMBERS_HASH).text(name).text(credentials),
                world,
                token,
                attempt);
    }

    static Bytes hello(int version, long sceneHash) {
        return hello("LabRoot", version, sceneHash, MEMBERS_HASH);
    }

    static Bytes duelHello() {
        return hello("DuelRoot", VERSION, sceneHash("DuelRoot"), DUEL_HASH);
    }

    static Bytes foyerHello() {
        return hello("FoyerRoot", VERSION, sceneHash("FoyerRoot"), FOYER_HASH);
    }

    /** What a {@code SCENE} record says of the field's build. */
    static Bytes fieldFingerprint() {
        return new Bytes().text("FieldRoot").fixed(sceneHash("FieldRoot")).fixed(FIELD_HASH);
    }

    private static Bytes hello(String scene, int version, long sceneHash, long membersHash) {
        return ending(opening(scene, version, sceneHash, membersHash).text("").text(""), "", "", 1);
    }

    private static Bytes opening(String scene, int version, long sceneHash, long membersHash) {
        return Bytes.of(1)
                .raw(Bytes.utf8("SWRE"))
                .varints(version)
                .text(scene)
                .fixed(sceneHash)
                .fixed(membersHash);
    }

    /** The destination, then the default limits. */
    private static Bytes ending(Bytes hello, String world, String token, long attempt) {
        return hello.text(world).text(token).varints(attempt).fraction(10).varints(64 << 20, 250_000);
    }

    Bytes data() {
        return Bytes.of(DATA, received);
    }

    void send(Bytes message) {
        message.sendTo(connection);
    }

    /** Reads all that has arrived, and returns why the host said goodbye, if it has. */
    String read() {
        for (ByteBuffer message = connection.receive(); message != null; message = connection.receive()) {
            received++;
            int kind = message.get();
            if (kind == CREDIT) {
                callsGranted = Bytes.readVarint(message);
            } else if (kind == BYE) {
                farewell = Disconnect.Reason.values()[message.get()] + ": " + Bytes.readText(message);
            }
        }
        return farewell;
    }

    /** A refusal lists the host's members, from which their hash follows. */
    private static long askForMembersHash(String scene, TestNetwork<?> net) {
        try (net) {
            net.host();
            RawClient asker = new RawClient(net.transport());
            asker.send(hello(scene, VERSION, sceneHash(scene), 0));
            net.tick();
            ByteArrayOutputStream whole = new ByteArrayOutputStream();
            for (ByteBuffer part = asker.connection.receive(); part != null; part = asker.connection.receive()) {
                whole.write(part.array(), 1, part.remaining() - 1);
            }
            ByteBuffer refusal = ByteBuffer.wrap(whole.toByteArray()).position(1);
            Bytes.readText(refusal);
            StringBuilder lines = new StringBuilder();
            for (long left = 2 * Bytes.readVarint(refusal); left > 0; left--) {
                lines.append(Bytes.readText(refusal)).append('\n');
            }
            return fnv1a(Bytes.utf8(lines.toString()), 0);
        }
    }

    private static long sceneHash(String scene) {
        try (InputStream baked = LabRoot.class.getResourceAsStream(scene + ".scenewire")) {
            return fnv1a(baked.readAllBytes(), 20);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static long fnv1a(byte[] bytes, int from) {
        long hash = 0xcbf29ce484222325L;
        for (int i = from; i < bytes.length; i++) {
            hash = (hash ^ (bytes[i] & 0xff)) * 0x100000001b3L;
        }
        return hash;
    }
}
