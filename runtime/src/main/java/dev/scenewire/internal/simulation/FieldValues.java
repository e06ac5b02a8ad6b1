package dev.scenewire.internal.simulation;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.ValueType;
import dev.scenewire.internal.world.CallbackFailures;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Copies, compares and blends the values that are no primitives, any of which may run a game's codec. */
public final class FieldValues {
    private final ValueSnapshots snapshots;
    private final CallbackFailures failures;

    public FieldValues(ValueSnapshots snapshots, CallbackFailures failures) {
        this.snapshots = snapshots;
        this.failures = failures;
    }

    /** The same instance, unless it can change in place or refers to an object that has gone meanwhile. */
    public @Nullable Object copy(SyncedField field, @Nullable Object value) {
        Object present = field.type.without(value, FieldValues::isGone);
        return field.query ? recode(field, field.exactType(), present) : present;
    }

    /** A copy that is rounded as its reader will have it. */
    public @Nullable Object asReceived(SyncedField field, @Nullable Object value) {
        return field.query || field.exactType() != field.type ? recode(field, field.type, value) : value;
    }

    /** Whether two values would be written as the same bytes: a codec's type need not have {@code equals}. */
    public boolean alike(SyncedField field, ValueType type, @Nullable Object one, @Nullable Object other) {
        try {
            return Objects.equals(one, other) || snapshots.matches(snapshots.take(type, one), type, other);
        } catch (RuntimeException | AssertionError failure) {
            failures.report(null, "Comparing " + field.name, failure);
            return true;
        }
    }

    /** Like {@link #alike}, as the values would travel: rounded, and with null for an object that has gone. */
    boolean travelAlike(SyncedField field, @Nullable Object one, @Nullable Object other) {
        ValueType type = field.type;
        return alike(field, type, type.without(one, FieldValues::isGone), type.without(other, FieldValues::isGone));
    }

    /** Gives {@code present} where the two have nothing in between. */
    @Nullable
    Object blend(SyncedField field, @Nullable Object present, @Nullable Object former, double share) {
        try {
            return present != null && former != null && field.type.isFinite(present) && field.type.isFinite(former)
                    ? field.type.blend(present, former, share)
                    : present;
        } catch (RuntimeException | AssertionError failure) {
            failures.report(null, "Interpolating " + field.name, failure);
            return present;
        }
    }

    private static boolean isGone(Object reference) {
        return References.targetOf(reference) instanceof SceneObject object
                && (object.isDestroyed() || object.isHidden());
    }

    private @Nullable Object recode(SyncedField field, ValueType type, @Nullable Object value) {
        try {
            return snapshots.take(type, value).restore(type);
        } catch (RuntimeException | AssertionError failure) {
            failures.report(null, "Copying " + field.name, failure);
            return value;
        }
    }
}
