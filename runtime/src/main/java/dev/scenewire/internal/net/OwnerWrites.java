package dev.scenewire.internal.net;

import dev.scenewire.internal.state.CollectionType;
import dev.scenewire.internal.state.Contents;
import dev.scenewire.internal.state.HiddenItems;
import dev.scenewire.internal.state.MapContents;
import dev.scenewire.internal.state.Operation;
import dev.scenewire.internal.state.SyncCollection;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.Violation;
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

    private final HostSession host;
    private final Input in;
    private final Output scratch;
    private final Output held;
    private final Validator validator;

    private boolean jumped;

    OwnerWrites(HostSession host) {
        this.host = host;
        in = host.input;
        scratch = new Output(host.references);
        held = new Output(host.references);
        validator = new Validator(host);
    }

    void read(Guest owner, Replica replica, SyncedField field) {
        int hidden = host.references.guarded;
        int nonFinite = in.nonFiniteNumbers();
        if (field.interpolated) {
            replica.timeline().read(in, field.bit, owner.line.stamp());
            jumped = replica.timeline().trackOf(field).hearJumps(field);
        }
        if (field.primitive != null) {
            readBits(owner, replica, field, field.primitive);
            return;
        }
        List<Operation> operations = field.collection == null ? List.of() : field.collection.read(in);
        Object proposed = field.collection == null ? field.type.read(in) : null;
        in.expectEnd();
        // An object that the owner has just lost sight of was read as null, and that is not what the owner wrote.
        if (!host.arrivedWhole(field.name, "was undone") || host.references.guarded != hidden) {
            overrule(owner, replica, field);
        } else if (!field.allowNonFinite && in.nonFiniteNumbers() != nonFinite) {
            refuseNonFinite(owner, replica, field);
        } else if (field.collection == null) {
            takeValue(owner, replica, field, withHidden(owner, replica, field, proposed));
        } else {
            takeOperations(owner, replica, field, field.collection, operations);
        }
    }

    void overrule(Guest owner, Replica replica, SyncedField field) {
        host.outbox.overrule(replica, field.bit);
        measure(owner, replica, field, field.get(replica.behaviour));
    }

    private @Nullable Object withHidden(Guest owner, Replica replica, SyncedField field, @Nullable Object proposed) {
        return field.type.refers()
                ? Violation.unlessRefused(
                                field.type,
                                () -> Optional.ofNullable(field.type.withHidden(
                                        proposed, field.get(replica.behaviour), hiddenFrom(owner))))
                        .orElse(null)
                : proposed;
    }

    private List<Operation> withHidden(
            Guest owner, CollectionType type, Contents contents, List<Operation> operations) {
        if (!type.refers()) {
            return operations;
        }
        HiddenItems items = new HiddenItems(
                type,
                host.watch.snapshots,
                hiddenFrom(owner),
                reference -> host.references.isUnknownTo(owner, reference));
        return Violation.unlessRefused("key", () -> items.restore(contents, operations));
    }

    private Predicate<Object> hiddenFrom(Guest owner) {
        return reference -> host.references.isUnknownTo(owner, reference) && !host.staleReferences.isStale(reference);
    }

    private void readBits(Guest owner, Replica replica, SyncedField field, PrimitiveType type) {
        long bits = type.readBits(in);
        in.expectEnd();
        if (!field.allowNonFinite && !type.areFinite(bits)) {
            refuseNonFinite(owner, replica, field);
        } else if (field.validated) {
            validateBits(owner, replica, field, type, bits);
        } else if (!field.isTimed() || bits != replica.behaviour.scenewire$bits(field.index)) {
            acceptBits(owner, replica, field, bits);
        }
    }

    private void validateBits(Guest owner, Replica replica, SyncedField field, PrimitiveType type, long proposed) {
        if (field.isTimed() && type.arriveAlike(proposed, replica.behaviour.scenewire$bits(field.index))) {
            return;
        }
        validator.bits = proposed;
        long kept =
                validator.ask(owner, replica, field) ? validator.bits : replica.behaviour.scenewire$bits(field.index);
        acceptBits(owner, replica, field, kept);
        if (!type.arriveAlike(kept, proposed)) {
            host.outbox.overrule(replica, field.bit);
        }
    }

    private void acceptBits(Guest owner, Replica replica, SyncedField field, long bits) {
        trace(owner, replica, field, bits, null);
        host.arrivals.storeBits(replica, field, bits);
        replica.mark(field.bit);
    }

    /** A value is taken only if it can also be passed on. */
    private void takeValue(Guest owner, Replica replica, SyncedField field, @Nullable Object proposed) {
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
                host.outbox.overrule(replica, field.bit);
            }
        } else {
            accept(owner, replica, field, proposed);
        }
    }

    /** A value comes again as it settles, or when another field jumps. This expects it in {@link #scratch}. */
    private boolean isRepeated(Guest owner, Replica replica, SyncedField field) {
        boolean encoded = host.hooks.encode(held.clear(), replica, field, field.get(replica.behaviour), true);
        owner.chargeWork(held.size() / WORK_PER_BYTE);
        return encoded && Arrays.equals(held.array(), 0, held.size(), scratch.array(), 0, scratch.size());
    }

    private void refuseNonFinite(Guest owner, Replica replica, SyncedField field) {
        overrule(owner, replica, field);
        if (host.isFirstWarningOf(field)) {
            host.stage.warn(
                    "An owner's write to " + field.name
                            + " was undone, because it has a number that is not finite. If that is wanted, give its @Sync allowNonFinite = true. This is logged once.");
        }
    }

    private void accept(Guest owner, Replica replica, SyncedField field, @Nullable Object value) {
        trace(owner, replica, field, 0, value);
        host.arrivals.store(replica, field, value);
        replica.mark(field.bit);
    }

    /** Notes when an interpolated value was written, for other clients and for a host that renders. */
    private void trace(Guest owner, Replica replica, SyncedField field, long bits, @Nullable Object value) {
        // A validator may have taken the object away.
        if (field.interpolated && replica.object.owner == owner.seat) {
            Track track = replica.timeline().trackOf(field);
            track.relay(owner.line.clock);
            if (jumped) {
                track.jump();
            }
            if (host.settings.playingHost()) {
                track.samples().add(track.motion, host.stamp(), field, bits, value);
            }
        }
    }

    private void takeOperations(
            Guest owner, Replica replica, SyncedField field, CollectionType type, List<Operation> sent) {
        // This undoes the host's own change in place, which had no authority and would otherwise count as the owner's.
        host.watch.check(replica, field.bit & replica.page.mutableItems);
        Contents contents = field.contents(replica.behaviour);
        long work = contents.workOf(sent) / WORK_PER_BYTE;
        if (contents instanceof MapContents && !owner.limiter.allowsWork(work)) {
            refuseCollisions(owner, replica, field);
            return;
        }
        owner.chargeWork(work);
        List<Operation> operations = withHidden(owner, type, contents, sent);
        SyncCollection proposed = type.copy(contents);
        proposed.scenewire$contents().receive(operations, in, false);
        if (!isAcceptable(owner, replica, field, proposed)) {
            overrule(owner, replica, field);
            return;
        }
        boolean wentWhole = contents.goesWhole() || Operation.areWhole(sent);
        host.arrivals.apply(replica, field, operations, in);
        replica.mark(field.bit);
        if (!wentWhole && contents.goesWhole()) {
            // Many small operations have made the host send everyone the whole.
            owner.chargeWork(scratch.size());
        }
    }

    private void refuseCollisions(Guest owner, Replica replica, SyncedField field) {
        overrule(owner, replica, field);
        if (host.isFirstWarningOf(List.of("collisions", field))) {
            host.stage.warn("An owner's change to " + field.name + " was undone, because too many of its keys share a"
                    + " hash code. This is logged once.");
        }
    }

    /** The whole has to fit one message, which bounds what an owner can store. */
    private boolean isAcceptable(Guest owner, Replica replica, SyncedField field, SyncCollection proposed) {
        if (!measure(owner, replica, field, proposed)) {
            return false;
        } else if (host.fits(scratch.size())) {
            return !field.validated
                    || (validate(owner, replica, field, proposed) && Objects.equals(validator.value, true));
        } else if (host.isFirstWarningOf(field)) {
            host.stage.warn("An owner's change to " + field.name + " was undone: the whole would take " + scratch.size()
                    + " bytes, and has to fit a message of " + host.maxMessageBytes + ". This is logged once.");
        }
        return false;
    }

    private boolean validate(Guest owner, Replica replica, SyncedField field, @Nullable Object proposed) {
        validator.value = proposed;
        return validator.ask(owner, replica, field);
    }

    /** Leaves the value's bytes in {@link #scratch}, and returns whether its codec could write it. */
    private boolean measure(Guest owner, Replica replica, SyncedField field, @Nullable Object value) {
        boolean done = host.hooks.encode(scratch.clear(), replica, field, value, true);
        owner.chargeWork(scratch.size() / WORK_PER_BYTE);
        return done;
    }
}
