package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import java.util.List;

/** A list of nodes. */
public final class Sequence extends Container {
    private final List<Node> items;

    /** A list of these items. */
    public Sequence(Place place, boolean shared, List<Node> items) {
        super(place, shared, items, item -> item);
        this.items = List.copyOf(items);
    }

    /** The items in file order. */
    public List<Node> items() {
        return items;
    }

    @Override
    public String describe() {
        return "a list";
    }
}
