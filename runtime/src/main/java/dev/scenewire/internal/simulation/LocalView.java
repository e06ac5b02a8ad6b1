package dev.scenewire.internal.simulation;

import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the player of a host or an offline world was last shown of the rewind fields. A frame is drawn between two steps,
 * and the step that runs the player's input comes later still, so even with no network the present is not what they saw.
 */
public final class LocalView implements Replicas.Observer {
    /** One field's values at two moments: the newest, and an older one for which an input still waits. */
    private static final class Shown {
        final Replica replica;
        final SyncedField field;
        final long[] bits = new long[PRESENT + 1];
        final @Nullable Object[] values = new Object[PRESENT + 1];
        final boolean[] known = new boolean[PRESENT + 1];

        Shown(Replica replica, SyncedField field) {
            this.replica = replica;
            this.field = field;
        }

        void keep(int slot) {
            known[slot] = true;
            bits[slot] = field.primitive == null ? 0 : field.bits(replica.behaviour);
            values[slot] = field.primitive == null ? field.get(replica.behaviour) : null;
        }
    }

    /** The slot that holds the true value while another stands in. */
    private static final int PRESENT = 2;

    private static final int NONE = -1;

    private final StepPhase phase;
    private final FieldValues copies;
    private final List<Shown> all = new ArrayList<>();
    private int newest;

    /** The slot that was the newest when an input was last written, until a step has run that. */
    private int ofInput = NONE;

    private boolean renders;
    private boolean stepping;
    private boolean anyGone;

    public LocalView(StepPhase phase, FieldValues copies) {
        this.phase = phase;
        this.copies = copies;
    }

    @Override
    public void added(Replica replica) {
        for (long left = replica.page.rewound; left != 0; left &= left - 1) {
            all.add(new Shown(replica, replica.page.first(left)));
        }
    }

    @Override
    public void removed(Replica replica) {
        anyGone |= replica.page.rewound != 0;
    }

    /** Call this while the values that a frame shows are in the fields. */
    public void rendered() {
        renders = true;
        noteInput();
        capture();
    }

    /** In a world that is never rendered, the player can only have read the fields as the tick left them. */
    public void endTick() {
        if (!renders) {
            capture();
            noteInput();
        }
    }

    public void beginStep() {
        noteInput();
        phase.inputsSampled();
        stepping = true;
    }

    public void endStep() {
        stepping = false;
        ofInput = NONE;
    }

    void show(ToLongFunction<Replica> kept) {
        int slot = stepping && ofInput != NONE ? ofInput : newest;
        for (int i = 0; (renders || stepping) && i < all.size(); i++) {
            Shown shown = all.get(i);
            if (shown.known[slot] && (kept.applyAsLong(shown.replica) & shown.field.bit) == 0) {
                shown.keep(PRESENT);
                shown.field.store(shown.replica.behaviour, shown.bits[slot], copyOf(shown, slot));
            }
        }
    }

    void showPresent() {
        for (int i = 0; i < all.size(); i++) {
            Shown shown = all.get(i);
            if (shown.known[PRESENT]) {
                shown.known[PRESENT] = false;
                shown.field.store(shown.replica.behaviour, shown.bits[PRESENT], shown.values[PRESENT]);
            }
        }
    }

    private void noteInput() {
        ofInput = phase.takeInputWrites() ? newest : ofInput;
    }

    private void capture() {
        if (anyGone) {
            anyGone = false;
            all.removeIf(shown -> shown.replica.object.id() == 0);
        }
        newest = newest == ofInput ? 1 - newest : newest;
        for (int i = 0; i < all.size(); i++) {
            Shown shown = all.get(i);
            shown.keep(newest);
            shown.values[newest] = copyOf(shown, newest);
        }
    }

    private @Nullable Object copyOf(Shown shown, int slot) {
        return shown.field.primitive == null ? copies.copy(shown.field, shown.values[slot]) : null;
    }
}
