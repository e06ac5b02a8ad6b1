package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import java.util.List;

/** A list of nodes. */
public final class Sequence extends Node {
    private final List<Node> items;
    private final long weight;
    private final int height;

    /** A list of these items. */
    public Sequence(Place place, boolean shared, List<Node> items) {
        super(place, shared);
        this.items = List.copyOf(items);
        long sum = 1;
        int tallest = 0;
        for (Node item : items) {
            sum += item.weight();
            tallest = Math.max(tallest, item.height());
        }
        weight = sum;
        height = tallest + 1;
    }

    /** The items in file order. */
    public List<Node> items() {
        return items;
    }

    @Override
    public long weight() {
        return weight;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public String describe() {
        return "a list";
    }
}
