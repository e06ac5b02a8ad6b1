package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Network;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the test kit sees of a session. */
public final class Inspector {
    private final Session session;
    private final Output bytes;

    public Inspector(Network network) {
        session = (Session) network;
        bytes = new Output(session.references);
    }

    /** Whether a message or a datagram says nothing but that its sender is there. */
    public static boolean isKeepAlive(byte[] message, boolean fromHost) {
        if (message.length > 0 && (message[0] == Protocol.PULSE || message[0] == Protocol.CREDIT)) {
            return true;
        }
        // A client's has a count and no more, and only a count's last byte is not negative.
        long ends =
                IntStream.range(1, message.length).filter(i -> message[i] >= 0).count();
        return message.length > 0 && message[0] == Protocol.DATA && (fromHost ? message.length == 1 : ends == 1);
    }

    /** Counts bytes by field from now on, by a second encoding where need be. What is sent stays the same. */
    public void startCounting() {
        session.counting = true;
    }

    /** Whether the session has nothing left to send or to announce. */
    public boolean isQuiet() {
        return session.isQuiet();
    }

    /** The bytes of values that this peer has encoded for sending, by field or call, and for all of memory. */
    public void addTrafficTo(Map<String, Long> totals) {
        for (Schema schema : session.catalog.byName().values()) {
            Arrays.stream(schema.fields).forEach(field -> totals.merge(field.name, field.bytes, Long::sum));
            Arrays.stream(schema.calls).forEach(call -> totals.merge(call.name + "()", call.bytes, Long::sum));
        }
        totals.merge("memory", session.memory.bytes, Long::sum);
        totals.values().removeIf(total -> total == 0);
    }

    /** The first thing in which a client differs from this host. Values count as equal if they would travel alike. */
    public Optional<String> firstDifference(Inspector client) {
        Seat seat = session.roster.known(client.session.local.id);
        session.references.viewer = seat == null ? null : seat.guest;
        try {
            return compareWith(client);
        } finally {
            session.references.viewer = null;
        }
    }

    private Optional<String> compareWith(Inspector client) {
        return differ("the players", players(), client.players())
                .or(() -> differ("the number of shared objects", liveCount(), client.liveCount()))
                .or(() -> objects().stream()
                        .flatMap(object -> compare(object, client).stream())
                        .findFirst())
                .or(() -> compare(session.memory.table, client.session.memory.table));
    }

    private static Optional<String> compare(Table ours, Table theirs) {
        return Stream.concat(ours.names().stream(), theirs.names().stream())
                .filter(name -> !Objects.equals(ours.get(name), theirs.get(name)))
                .min(Comparator.naturalOrder())
                .map(name -> difference("the synced key '" + name + "'", ours.get(name), theirs.get(name)));
    }

    private Optional<String> compare(Shareable object, Inspector client) {
        Shareable twin = object.id == 0 ? object : client.session.directory.findObject(object.id);
        if (twin == null || twin.hidden) {
            return Optional.of(object + " is on the host and not on the client");
        }
        List<Replica> ours = replicasOf(object);
        List<Replica> theirs = replicasOf(twin);
        boolean owns = twin.owner == client.session.local;
        return differ("the path of " + object, object.toString(), twin.toString())
                .or(() -> differ("the owner of " + object, nameOf(object.owner), nameOf(twin.owner)))
                .or(() -> IntStream.range(0, ours.size())
                        .mapToObj(i -> compare(ours.get(i), theirs.get(i), client, owns))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    private Optional<String> compare(Replica ours, Replica theirs, Inspector client, boolean owns) {
        for (SyncedField field : ours.page.fields) {
            SyncedField twin = theirs.schema.fields[field.index];
            if ((owns || !field.ownerOnly)
                    && (holdsStale(field, ours)
                            || client.holdsStale(twin, theirs)
                            || !Arrays.equals(canonical(field, ours), client.canonical(twin, theirs)))) {
                return Optional.of(difference(
                        field.name + " on " + ours.object, field.get(ours.behaviour), twin.get(theirs.behaviour)));
            }
        }
        return Optional.empty();
    }

    /**
     * Encoding writes null for what has gone or is hidden, and leaves such a key out, so the bytes cannot show these. The host
     * may hold them, except in a key that has gone. A client may not.
     */
    private boolean holdsStale(SyncedField field, Replica replica) {
        Predicate<Object> stale = reference -> session.staleReferences.isStale(reference)
                || (Referrers.targetOf(reference) instanceof Seat seat && seat.id != Seat.NO_ID && !seat.connected)
                || (Referrers.targetOf(reference) instanceof SceneObject object && object.isHidden());
        return field.collection == null
                ? !session.isHost() && field.type.refersToAny(field.get(replica.behaviour), stale)
                : field.collection.refersToAny(field.contents(replica.behaviour), stale, !session.isHost());
    }

    /** A step finer than a float's own makes its code shift once on the way, so a lone number is sent twice here. */
    private byte[] canonical(SyncedField field, Replica replica) {
        if (field.collection == null) {
            field.write(bytes.clear(), replica.behaviour, true);
        } else {
            // A copy, as a collection of mutable items would write what it last sent.
            field.type.write(bytes.clear(), field.collection.copy(field.contents(replica.behaviour)));
        }
        if (field.primitive != null) {
            long received = field.primitive.readBits(session.input.open(ByteBuffer.wrap(bytes.toArray())));
            field.primitive.writeBits(bytes.clear(), received);
        }
        return bytes.toArray();
    }

    /** Those that the client in question sees. */
    private List<Shareable> objects() {
        List<Shareable> objects = new ArrayList<>();
        Guest viewer = session.references.viewer;
        session.directory.forEachObject(objects::add);
        objects.removeIf(object ->
                object.hidden || (viewer != null && !((HostSession) session).interests.knows(viewer, object)));
        return objects;
    }

    private int liveCount() {
        return objects().size() - 1;
    }

    private List<String> players() {
        return session.roster.playing().stream().map(Inspector::nameOf).toList();
    }

    private static List<Replica> replicasOf(Shareable object) {
        List<Replica> replicas = new ArrayList<>();
        object.forEachReplica(replicas::add);
        return replicas;
    }

    private static String nameOf(@Nullable Seat seat) {
        return seat == null ? "nobody" : seat.name() + " (" + seat.id + (seat.away ? ", away)" : ")");
    }

    private static Optional<String> differ(String what, Object ours, Object theirs) {
        return ours.equals(theirs) ? Optional.empty() : Optional.of(difference(what, ours, theirs));
    }

    private static String difference(String what, @Nullable Object ours, @Nullable Object theirs) {
        return what + ": " + ours + " on the host, " + theirs + " on the client";
    }
}
