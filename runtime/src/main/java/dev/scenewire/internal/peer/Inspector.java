package dev.scenewire.internal.peer;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.sync.ReferenceIndex;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Network;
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

/** What the test kit sees of a host or a client. */
public final class Inspector {
    private final OnlinePeer peer;
    private final PeerParts parts;
    private final boolean host;
    private final ObjectReferences ownView;

    public Inspector(Network network) {
        peer = (OnlinePeer) network;
        parts = ((Peer) network).parts;
        host = network.isHost();
        ownView = parts.referencesWithout(SharedObject::isHidden, false);
    }

    /**
     * Whether a message or a datagram says nothing but that its sender is there. Inputs and predicted state count as that:
     * they flow all the time, and a client is not {@linkplain #isQuiet quiet} until they have stopped changing.
     */
    public static boolean isKeepAlive(byte[] message, boolean fromHost) {
        Input in = PlainBytes.input(message);
        try {
            int kind = in.readByte();
            if (kind != Protocol.DATA && !Protocol.isDatagramKind(kind)) {
                return kind == Protocol.PULSE || kind == Protocol.CREDIT || kind == Protocol.WAIT;
            }
            // A datagram has its number and timestamp, and a client's message the count of those it has read.
            for (int numbers = kind != Protocol.DATA ? 2 : fromHost ? 0 : 1; numbers > 0; numbers--) {
                in.readVarint();
            }
            while (in.remaining() > 0) {
                int record = in.readByte();
                if (fromHost ? record != Protocol.PREDICTED : record != Protocol.INPUT && record != Protocol.HOLDING) {
                    return false;
                }
                in.readBytes();
            }
            return true;
        } catch (Violation malformed) {
            return false;
        }
    }

    /** Counts bytes by field from now on, by a second encoding where need be. What is sent stays the same. */
    public void startCounting() {
        peer.counter().start();
    }

    /** Whether the peer has nothing left to send or to announce. */
    public boolean isQuiet() {
        return peer.isQuiet();
    }

    /** The bytes of values that this peer has encoded for sending, by field or call, and for all of memory. */
    public void addTrafficTo(Map<String, Long> totals) {
        for (Schema schema : parts.catalog.schemas()) {
            Arrays.stream(schema.fields).forEach(field -> totals.merge(field.name, field.bytes(), Long::sum));
            Arrays.stream(schema.calls).forEach(call -> totals.merge(call.name + "()", call.bytes(), Long::sum));
        }
        totals.merge("memory", parts.memory.bytes(), Long::sum);
        totals.values().removeIf(total -> total == 0);
    }

    /** The first thing in which a client differs from this host. Values count as equal if they would travel alike. */
    public Optional<String> firstDifference(Inspector client) {
        ObjectReferences view = Objects.requireNonNullElse(
                peer.referencesOf(parts.roster.known(client.parts.roster.local().id())), ownView);
        List<SharedObject> objects = objectsIn(view);
        return differ("the scene", parts.world.sceneName(), client.parts.world.sceneName())
                .or(() -> differ("the players", players(), client.players()))
                .or(() -> differ(
                        "the number of shared objects",
                        objects.size(),
                        client.objectsIn(client.ownView).size()))
                .or(() -> objects.stream()
                        .flatMap(object -> compare(object, view, client).stream())
                        .findFirst())
                .or(() -> compare(parts.memory.table(), client.parts.memory.table()));
    }

    private static Optional<String> compare(Table ours, Table theirs) {
        return Stream.concat(ours.names().stream(), theirs.names().stream())
                .filter(name -> !Objects.equals(ours.get(name), theirs.get(name)))
                .min(Comparator.naturalOrder())
                .map(name -> difference("the synced key '" + name + "'", ours.get(name), theirs.get(name)));
    }

    private Optional<String> compare(SharedObject object, ObjectReferences view, Inspector client) {
        SharedObject twin = client.parts.directory.find(object.id());
        if (twin == null || twin.isHidden()) {
            return Optional.of(object + " is on the host and not on the client");
        }
        boolean owns = twin.owner() == client.parts.roster.local();
        return differ("the path of " + object, object.toString(), twin.toString())
                .or(() -> differ("the owner of " + object, nameOf(object.owner()), nameOf(twin.owner())))
                .or(() -> IntStream.range(0, object.replicaCount())
                        .mapToObj(i -> compare(rowOf(object, i), client.rowOf(twin, i), view, client, owns))
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    /** Not a {@link Replica}, as making one would change how the row is sent from then on. */
    private record Row(FieldPage page, Behaviour behaviour) {}

    private Row rowOf(SharedObject object, int position) {
        long id = object.firstReplica() + position;
        ReplicaTable table = Objects.requireNonNull(parts.replicas.findTable(id));
        return new Row(table.page, table.behaviour(parts.replicas.rowOf(id)));
    }

    private Optional<String> compare(Row ours, Row theirs, ObjectReferences view, Inspector client, boolean owns) {
        for (SyncedField field : ours.page.fields) {
            SyncedField twin = theirs.page.fields[field.slot];
            if (!field.input
                    && (owns || !field.ownerOnly)
                    && (holdsStale(field, ours.behaviour)
                            || client.holdsStale(twin, theirs.behaviour)
                            || !Arrays.equals(
                                    canonical(field, ours.behaviour, view),
                                    canonical(twin, theirs.behaviour, client.ownView)))) {
                return Optional.of(difference(
                                field.name + " on " + ours.behaviour.object(),
                                field.get(ours.behaviour),
                                twin.get(theirs.behaviour))
                        + (field.predicted
                                ? ". A client that predicts it is ahead, so bring it to rest and settle() first"
                                : ""));
            }
        }
        return Optional.empty();
    }

    /**
     * Encoding writes null for what has gone or is hidden, and leaves such a key out, so the bytes cannot show these. The host
     * may hold them, except in a key that has gone. A client may not.
     */
    private boolean holdsStale(SyncedField field, Behaviour behaviour) {
        Predicate<Object> stale = reference -> ReferenceIndex.isStale(reference)
                || (reference instanceof PlayerState player
                        && player.id() != PlayerState.NO_ID
                        && !player.isConnected())
                || (References.targetOf(reference) instanceof SceneObject object && object.isHidden());
        return field.collection == null
                ? !host && field.type.refersToAny(field.get(behaviour), stale)
                : field.collection.refersToAny(field.contents(behaviour), stale, !host);
    }

    /** A step finer than a float's own makes its code shift once on the way, so a lone number is sent twice here. */
    private static byte[] canonical(SyncedField field, Behaviour behaviour, ObjectReferences view) {
        Output bytes = new Output(view);
        if (field.collection == null) {
            field.write(bytes, behaviour);
        } else {
            // A copy, as a collection of mutable items would write what it last sent.
            field.type.write(bytes, field.collection.copy(field.contents(behaviour)));
        }
        if (field.primitive != null) {
            long received = field.primitive.readBits(PlainBytes.input(bytes.toArray()));
            field.primitive.writeBits(bytes.clear(), received);
        }
        return bytes.toArray();
    }

    private List<SharedObject> objectsIn(ObjectReferences view) {
        List<SharedObject> objects = new ArrayList<>();
        parts.directory.forEachObject(objects::add);
        objects.removeIf(object -> view.isUnknown(object.sceneObject));
        return objects;
    }

    private List<String> players() {
        return parts.roster.playing().stream().map(Inspector::nameOf).toList();
    }

    private static String nameOf(@Nullable PlayerState player) {
        return player == null ? "nobody" : player.name() + " (" + player.id() + (player.isAway() ? ", away)" : ")");
    }

    private static Optional<String> differ(String what, Object ours, Object theirs) {
        return ours.equals(theirs) ? Optional.empty() : Optional.of(difference(what, ours, theirs));
    }

    private static String difference(String what, @Nullable Object ours, @Nullable Object theirs) {
        return what + ": " + ours + " on the host, " + theirs + " on the client";
    }
}
