package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import java.util.List;
import java.util.function.Function;

/** A node that holds others. It is measured once, so that an alias to it costs nothing to measure. */
abstract sealed class Container extends Node permits Sequence, Mapping {
    private final long weight;
    private final int height;

    <T> Container(Place place, boolean shared, List<T> parts, Function<T, Node> valueOf) {
        super(place, shared);
        long sum = 1;
        int tallest = 0;
        for (T part : parts) {
            Node value = valueOf.apply(part);
            sum += value.weight();
            tallest = Math.max(tallest, value.height());
        }
        weight = sum;
        height = tallest + 1;
    }

    @Override
    public long weight() {
        return weight;
    }

    @Override
    public int height() {
        return height;
    }
}
