package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import org.jspecify.annotations.Nullable;

/** The first and the last message of a connection. Their openings are the same in every version of the protocol. */
public final class Handshake {

    private Handshake() {}

    /** Where the members differ, only the client can say how, so the refusal brings it the host's list. */
    public record Hello(
            String scene,
            String name,
            String credentials,
            boolean sameMembers,
            @Nullable String sceneDifference,
            Destination destination,
            float idleSeconds,
            long maxWorldBytes,
            long maxSpawnedObjects) {
        /** These two limits protect a client's memory, so it does not follow a host that has higher ones. */
        public @Nullable String limitBelow(NetworkSettings host) {
            if (maxWorldBytes < host.maxWorldBytes()) {
                return describe("maxWorldBytes", host.maxWorldBytes(), maxWorldBytes);
            }
            return maxSpawnedObjects < host.maxSpawnedObjects()
                    ? describe("maxSpawnedObjects", host.maxSpawnedObjects(), maxSpawnedObjects)
                    : null;
        }

        private static String describe(String limit, long onHost, long onClient) {
            return limit + " is " + onHost + " on the host and only " + onClient + " on the client; raise the client's";
        }
    }

    static void writeHello(Output out, Fingerprint own, NetworkSettings settings, Destination destination) {
        out.writeVarint(Protocol.HELLO);
        out.writeFixed32(Protocol.MAGIC);
        out.writeVarint(Protocol.VERSION);
        own.write(out);
        out.writeString(settings.playerName());
        out.writeString(settings.credentials());
        destination.write(out);
        out.writeFloat(settings.idleSeconds());
        out.writeVarint(settings.maxWorldBytes());
        out.writeVarint(settings.maxSpawnedObjects());
    }

    public static Hello readHello(Input in, Fingerprint own) {
        readOpening(in);
        String scene = in.readString();
        long sceneHash = in.readFixed64();
        boolean sameMembers = in.readFixed64() == own.membersHash();

        String difference = sceneHash == own.sceneHash() ? null : Fingerprint.describeDifference(scene);
        Hello hello = new Hello(
                scene,
                readName(in),
                in.readString(),
                sameMembers,
                difference,
                Destination.read(in),
                readSeconds(in, "the idle time"),
                in.readId(),
                in.readId());
        in.expectEnd();
        return hello;
    }

    /** Reads a hello with no world at hand, to find the one that it is for. */
    static Destination readDestination(Input in) {
        readOpening(in);
        in.readString();
        in.readFixed64();
        in.readFixed64();
        readName(in);
        in.readString();
        return Destination.read(in);
    }

    public static float readSeconds(Input in, String what) {
        float seconds = in.readFloat();
        if (!(seconds > 0 && Float.isFinite(seconds))) {
            throw Violation.malformed(what + " is " + seconds);
        }
        return seconds;
    }

    private static void readOpening(Input in) {
        if (in.readByte() != Protocol.HELLO || in.readFixed32() != Protocol.MAGIC) {
            throw Violation.malformed("the first message is not a Scenewire client's hello");
        }
        long version = in.readVarint();
        if (version != Protocol.VERSION) {
            throw new Violation(
                    Disconnect.Reason.MISMATCH,
                    "the host speaks protocol " + Protocol.VERSION + " and the client protocol " + version
                            + "; build both with the same version of Scenewire");
        }
    }

    /** Asks a client for a hello with the fingerprint of the host's scene. */
    public static Output writeHelloAgain(Output out, Fingerprint own) {
        out.clear().writeVarint(Protocol.HELLO_AGAIN);
        out.writeString(own.scene());
        return out;
    }

    public static Output writeBye(Output out, Disconnect cause) {
        out.clear().writeVarint(Protocol.BYE);
        writeReason(out, cause.reason());
        out.writeString(Violation.shortened(cause.detail()));
        return out;
    }

    static Disconnect readBye(Input in) {
        return new Disconnect(readReason(in), Violation.shortened(in.readString()));
    }

    @SuppressWarnings("EnumOrdinal") // The enum says that its order is the wire's.
    public static void writeReason(Output out, Disconnect.Reason reason) {
        out.writeVarint(reason.ordinal());
    }

    public static Disconnect.Reason readReason(Input in) {
        Disconnect.Reason[] reasons = Disconnect.Reason.values();
        return reasons[in.readIndex(reasons.length, "a reason's code")];
    }

    public static String readName(Input in) {
        String name = in.readString();
        if (name.length() > Protocol.LONGEST_NAME) {
            throw Violation.tooLarge("the length of a player's name", name.length(), Protocol.LONGEST_NAME);
        }
        return name;
    }
}
