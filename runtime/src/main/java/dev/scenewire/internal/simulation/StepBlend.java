package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.FieldGroup;
import dev.scenewire.internal.schema.SyncedField;
import java.util.Objects;

/**
 * What a renderer is shown of one behaviour's fields that are predicted and interpolated: a value between the last two
 * steps, plus what is left of the jump that a correction made.
 */
public final class StepBlend {
    /** In this time the rest of a correction shrinks to about a third. */
    private static final double FADE_SECONDS = 0.1;

    private static final double LONGEST_FADE_SECONDS = 1;

    // The frames.
    private static final int BEFORE_STEP = 0;
    private static final int BEFORE_CORRECTION = 1;
    private static final int PRESENT = 2;
    private static final int SHOWN = 3;

    private final Behaviour behaviour;
    private final Frames frames;

    /** How far each primitive was shown from its true value, at {@link #correctedAt}. */
    private final double[] errors;

    private double correctedAt = Double.NEGATIVE_INFINITY;
    private boolean teleportedInStep;
    /** Whether the jump since {@link #beginCorrection} is to fade out. Not for one that was made since, or teleported. */
    private boolean fading;

    private boolean showing;

    StepBlend(Behaviour behaviour, FieldGroup predicted, FieldValues values) {
        this.behaviour = behaviour;
        frames = new Frames(predicted, values, SHOWN + 1, 0);
        errors = new double[predicted.primitives];
    }

    /** Call this before the fields are restored. */
    public void beginCorrection() {
        frames.save(BEFORE_CORRECTION, behaviour);
        fading = true;
    }

    /** Call this once the replay has reached the present. */
    public void endCorrection(double now) {
        if (!fading) {
            return;
        }
        double left = shareLeftAt(now);
        for (int i = 0; i < errors.length; i++) {
            SyncedField field = frames.group.fields[i];
            if (field.interpolated) {
                double jump = Objects.requireNonNull(field.primitive)
                        .difference(field.bits(behaviour), frames.bits(BEFORE_CORRECTION, i), field.turn);
                errors[i] = Double.isFinite(jump) ? errors[i] * left + jump : 0;
            }
        }
        correctedAt = now;
    }

    public void teleport() {
        teleportedInStep = true;
        fading = false;
        correctedAt = Double.NEGATIVE_INFINITY;
    }

    void beginStep() {
        frames.save(BEFORE_STEP, behaviour);
        teleportedInStep = false;
    }

    /** {@code share} is how much of the next step's time has passed. */
    void show(double share, double now) {
        showing = true;
        frames.setAside(PRESENT, behaviour);
        double behind = teleportedInStep ? 0 : 1 - share;
        double left = shareLeftAt(now);
        for (int i = 0; i < frames.group.fields.length; i++) {
            SyncedField field = frames.group.fields[i];
            if (field.interpolated && field.primitive != null) {
                long bits = field.primitive.blendBits(
                        frames.bits(PRESENT, i), frames.bits(BEFORE_STEP, i), behind, field.turn);
                field.store(
                        behaviour,
                        left == 0 ? bits : field.primitive.shifted(bits, errors[i] * left, field.turn),
                        null);
            } else if (field.interpolated) {
                Object value =
                        frames.values.blend(field, frames.value(PRESENT, i), frames.value(BEFORE_STEP, i), behind);
                field.store(
                        behaviour,
                        0,
                        left == 0
                                ? value
                                : frames.values.blend(field, value, frames.value(BEFORE_CORRECTION, i), left));
            }
        }
        frames.setAside(SHOWN, behaviour);
    }

    /** A field that the game has written meanwhile keeps that value. */
    @SuppressWarnings("ReferenceEquality")
    void showPresent() {
        for (int i = 0; showing && i < frames.group.fields.length; i++) {
            SyncedField field = frames.group.fields[i];
            if (field.primitive != null && frames.isHeldBy(SHOWN, i, behaviour)) {
                field.store(behaviour, frames.bits(PRESENT, i), null);
            } else if (field.primitive == null && frames.value(SHOWN, i) == field.get(behaviour)) {
                field.store(behaviour, 0, frames.value(PRESENT, i));
            }
        }
        showing = false;
    }

    private double shareLeftAt(double now) {
        return now - correctedAt < LONGEST_FADE_SECONDS ? Math.exp((correctedAt - now) / FADE_SECONDS) : 0;
    }
}
