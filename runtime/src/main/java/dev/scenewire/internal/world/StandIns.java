package dev.scenewire.internal.world;

import java.util.Arrays;

/**
 * The values that stand in for true ones for a while: smooth ones as a world renders, and past ones in {@code asSeenBy}.
 * Whatever sends or decides something has to lift them first.
 */
public final class StandIns {
    /** One kind of them. */
    public interface Layer {
        /** Puts the true values back, and returns whether others stood in for them. */
        boolean lift();

        void apply();
    }

    private Layer[] layers = {};

    /** Nearly every call is made with none applied, and then asks no layer. */
    private boolean anyApplied;

    /** Layers are lifted in the reverse of this order. */
    public void add(Layer layer) {
        layers = Arrays.copyOf(layers, layers.length + 1);
        layers[layers.length - 1] = layer;
    }

    public void apply(Layer layer) {
        anyApplied = true;
        layer.apply();
    }

    /** Puts all true values back, and returns what {@link #restore} needs to undo that. */
    public int lift() {
        if (!anyApplied) {
            return 0;
        }
        anyApplied = false;
        int lifted = 0;
        for (int i = layers.length - 1; i >= 0; i--) {
            lifted |= layers[i].lift() ? 1 << i : 0;
        }
        return lifted;
    }

    public void restore(int lifted) {
        for (int left = lifted; left != 0; left &= left - 1) {
            apply(layers[Integer.numberOfTrailingZeros(left)]);
        }
    }
}
