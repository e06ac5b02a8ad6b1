package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.HiddenItems;
import dev.scenewire.internal.collection.MapContents;
import dev.scenewire.internal.collection.Operation;
import dev.scenewire.internal.collection.SyncCollection;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.interpolation.Track;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.sync.ReferenceIndex;
import dev.scenewire.internal.sync.Validator;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes an owner's write past the game's validator, and passes on what the host decides. */
final class OwnerWrites {
    /** A few bytes can cost the host a pass over a whole value, so that is charged as bytes too, at this discount. */
    private static final int WORK_PER_BYTE = 16;

    private final ReceivedValues received;
    private final ChangeDetector detector;
    private final ValueSnapshots snapshots;
    private final CallbackFailures failures;
    private final OwnerResets resets;
    private final Validator validator;
    private final SizeLimits limits;
    private final WorldLog log;
    private final boolean renders;
    private final Output scratch;
    private final Output held;

    /** {@code references} hide nothing. A host that {@code renders} also interpolates what owners write. */
    OwnerWrites(
            ReceivedValues received,
            ChangeDetector detector,
            ValueSnapshots snapshots,
            CallbackFailures failures,
            OwnerResets resets,
            Validator validator,
            SizeLimits limits,
            WorldLog log,
            ObjectReferences references,
            boolean renders) {
        this.received = received;
        this.detector = detector;
        this.snapshots = snapshots;
        this.failures = failures;
        this.resets = resets;
        this.validator = validator;
        this.limits = limits;
        this.log = log;
        this.renders = renders;
        scratch = new Output(references);
        held = new Output(references);
    }

    void read(RemoteClient owner, Replica replica, SyncedField field) {
        Input in = owner.input;
        int hidden = owner.references.hiddenTargets();
        int nonFinite = in.nonFiniteNumbers();
        if (field.interpolated) {
            Timeline.of(replica).readMotions(in, field.bit, owner.link.connection.timestamp());
            Timeline.of(replica).trackOf(field).hearJumps(field);
        }
        if (field.primitive != null) {
            readBits(owner, replica, field, field.primitive);
            return;
        }
        List<Operation> operations = field.collection == null ? List.of() : field.collection.read(in);
        Object proposed = field.collection == null ? field.type.read(in) : null;
        in.expectEnd();
        if (Operation.anyHostOnly(operations)) {
            throw Violation.malformed("a write to " + field.name + " has an operation that only a host sends");
        }
        // An object that the owner has just lost sight of was read as null, and that is not what the owner wrote.
        if (!received.arrivedWhole(in, field.name, "was undone") || owner.references.hiddenTargets() != hidden) {
            overrule(owner, replica, field);
        } else if (!field.allowNonFinite && in.nonFiniteNumbers() != nonFinite) {
            refuseNonFinite(owner, replica, field);
        } else if (field.collection == null) {
            takeValue(owner, replica, field, withHidden(owner, replica, field, proposed));
        } else {
            takeOperations(owner, replica, field, field.collection, operations);
        }
    }

    void overrule(RemoteClient owner, Replica replica, SyncedField field) {
        resets.overrule(replica, field.bit);
        measure(owner, replica, field, field.get(replica.behaviour));
    }

    private @Nullable Object withHidden(
            RemoteClient owner, Replica replica, SyncedField field, @Nullable Object proposed) {
        return field.type.refers()
                ? Violation.unlessRefused(
                                field.type,
                                () -> Optional.ofNullable(field.type.withHidden(
                                        proposed, field.get(replica.behaviour), hiddenFrom(owner))))
                        .orElse(null)
                : proposed;
    }

    private List<Operation> withHidden(
            RemoteClient owner, CollectionType type, Contents contents, List<Operation> operations) {
        if (!type.refers()) {
            return operations;
        }
        HiddenItems items = new HiddenItems(type, snapshots, hiddenFrom(owner), owner.references::isUnknown);
        return Violation.unlessRefused("key", () -> items.restore(contents, operations));
    }

    private static Predicate<Object> hiddenFrom(RemoteClient owner) {
        return reference -> owner.references.isUnknown(reference) && !ReferenceIndex.isStale(reference);
    }

    private void readBits(RemoteClient owner, Replica replica, SyncedField field, PrimitiveType type) {
        long bits = type.readBits(owner.input);
        owner.input.expectEnd();
        if (!field.allowNonFinite && !type.areFinite(bits)) {
            refuseNonFinite(owner, replica, field);
        } else if (field.validated) {
            validateBits(owner, replica, field, type, bits);
        } else if (!field.isTimed() || bits != field.bits(replica.behaviour)) {
            acceptBits(owner, replica, field, bits);
        }
    }

    private void validateBits(
            RemoteClient owner, Replica replica, SyncedField field, PrimitiveType type, long proposed) {
        if (field.isTimed() && type.arriveAlike(proposed, field.bits(replica.behaviour))) {
            return;
        }
        validator.bits = proposed;
        long kept = validator.ask(owner.player, replica, field) ? validator.bits : field.bits(replica.behaviour);
        acceptBits(owner, replica, field, kept);
        if (!type.arriveAlike(kept, proposed)) {
            resets.overrule(replica, field.bit);
        }
    }

    private void acceptBits(RemoteClient owner, Replica replica, SyncedField field, long bits) {
        relay(owner, replica, field, bits, null);
        received.storeBits(replica, field, bits);
        replica.mark(field.bit);
    }

    /** A value is taken only if it can also be passed on. */
    private void takeValue(RemoteClient owner, Replica replica, SyncedField field, @Nullable Object proposed) {
        if (!measure(owner, replica, field, proposed)) {
            overrule(owner, replica, field);
        } else if (field.interpolated && !field.allowNonFinite && !field.type.isFinite(proposed)) {
            refuseNonFinite(owner, replica, field);
        } else if (field.isTimed() && isRepeated(owner, replica, field)) {
            return;
        } else if (field.validated) {
            // A validator may correct a mutable value in place, which only its earlier bytes would show.
            byte[] asProposed = scratch.toArray();
            Object kept = validate(owner, replica, field, proposed) ? validator.value : field.get(replica.behaviour);
            accept(owner, replica, field, kept);
            if (!measure(owner, replica, field, kept) || !scratch.holds(asProposed)) {
                resets.overrule(replica, field.bit);
            }
        } else {
            accept(owner, replica, field, proposed);
        }
    }

    /** A value comes again as it settles, or when another field jumps. This expects it in {@link #scratch}. */
    private boolean isRepeated(RemoteClient owner, Replica replica, SyncedField field) {
        boolean encoded = failures.encode(held.clear(), replica, field, field.get(replica.behaviour));
        owner.link.chargeWork(held.size() / WORK_PER_BYTE);
        return encoded && Arrays.equals(held.array(), 0, held.size(), scratch.array(), 0, scratch.size());
    }

    private void refuseNonFinite(RemoteClient owner, Replica replica, SyncedField field) {
        overrule(owner, replica, field);
        if (log.isFirstWarningOf(field)) {
            log.warn(
                    "An owner's write to " + field.name
                            + " was undone, because it has a number that is not finite. If that is wanted, give its @Sync allowNonFinite = true. This is logged once.");
        }
    }

    private void accept(RemoteClient owner, Replica replica, SyncedField field, @Nullable Object value) {
        relay(owner, replica, field, 0, value);
        received.store(replica, field, value);
        replica.mark(field.bit);
    }

    /** Notes when an interpolated value was written, for other clients and for a host that renders. */
    private void relay(RemoteClient owner, Replica replica, SyncedField field, long bits, @Nullable Object value) {
        // A validator may have taken the object away.
        if (field.interpolated && replica.object.owner() == owner.player) {
            Track track = Timeline.of(replica).trackOf(field);
            track.relay(owner.link.connection.peerClock);

            if (renders) {
                track.receiveRelayed(field, bits, value);
            }
        }
    }

    private void takeOperations(
            RemoteClient owner, Replica replica, SyncedField field, CollectionType type, List<Operation> sent) {
        // This undoes the host's own change in place, which had no authority and would otherwise count as the owner's.
        detector.check(replica, field.bit & replica.page.mutableItems);
        Contents contents = field.contents(replica.behaviour);
        long work = contents.workOf(sent) / WORK_PER_BYTE;
        if (contents instanceof MapContents && !owner.link.allowsWork(work)) {
            refuseCollisions(owner, replica, field);
            return;
        }
        owner.link.chargeWork(work);
        List<Operation> operations = withHidden(owner, type, contents, sent);
        SyncCollection proposed = type.copy(contents);
        proposed.scenewire$contents().receive(operations, owner.input, false, false);
        if (!isAcceptable(owner, replica, field, proposed)) {
            overrule(owner, replica, field);
            return;
        }
        boolean wentWhole = contents.goesWhole() || Operation.areWhole(sent);
        received.apply(replica, field, operations, owner.input);
        replica.mark(field.bit);
        if (!wentWhole && contents.goesWhole()) {
            // Many small operations have made the host send everyone the whole.
            owner.link.chargeWork(scratch.size());
        }
    }

    private void refuseCollisions(RemoteClient owner, Replica replica, SyncedField field) {
        overrule(owner, replica, field);
        if (log.isFirstWarningOf(List.of("collisions", field))) {
            log.warn("An owner's change to " + field.name + " was undone, because too many of its keys share a"
                    + " hash code. This is logged once.");
        }
    }

    /** The whole has to fit one message, which bounds what an owner can store. */
    private boolean isAcceptable(RemoteClient owner, Replica replica, SyncedField field, SyncCollection proposed) {
        if (!measure(owner, replica, field, proposed)) {
            return false;
        } else if (limits.fits(scratch.size())) {
            return !field.validated
                    || (validate(owner, replica, field, proposed) && Objects.equals(validator.value, true));
        } else if (log.isFirstWarningOf(field)) {
            log.warn("An owner's change to " + field.name + " was undone: the whole would take " + scratch.size()
                    + " bytes, and has to fit a message of " + limits.maxMessageBytes() + ". This is logged once.");
        }
        return false;
    }

    private boolean validate(RemoteClient owner, Replica replica, SyncedField field, @Nullable Object proposed) {
        validator.value = proposed;
        return validator.ask(owner.player, replica, field);
    }

    /** Leaves the value's bytes in {@link #scratch}, and returns whether its codec could write it. */
    private boolean measure(RemoteClient owner, Replica replica, SyncedField field, @Nullable Object value) {
        boolean done = failures.encode(scratch.clear(), replica, field, value);
        owner.link.chargeWork(scratch.size() / WORK_PER_BYTE);
        return done;
    }
}
