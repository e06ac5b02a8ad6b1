package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;
import java.util.Collection;
import java.util.List;

/** Pairs of a key and a value, in file order, with no key twice. */
public final class Mapping extends Container {
    /** One pair. */
    public record Entry(Scalar key, Node value) {
        /** The key's text. */
        public String name() {
            return key.text();
        }
    }

    private final List<Entry> entries;

    /** A mapping of these pairs. */
    public Mapping(Place place, boolean shared, List<Entry> entries) {
        super(place, shared, entries, Entry::value);
        this.entries = List.copyOf(entries);
    }

    /** The pairs in file order. */
    public List<Entry> entries() {
        return entries;
    }

    /** The value of a key. For an absent key it is a null node at this mapping's place. */
    public Node get(String key) {
        for (Entry entry : entries) {
            if (entry.name().equals(key)) {
                return entry.value;
            }
        }
        return new Scalar(place(), false, "", true);
    }

    /** Reports each key that is not among {@code known}. Returns whether there was none. */
    public boolean allowKeys(String what, Collection<String> known, Diagnostics diagnostics) {
        boolean allKnown = true;
        for (Entry entry : entries) {
            if (!known.contains(entry.name())) {
                allKnown = false;
                String rule = "unknown key " + Diagnostics.quote(entry.name()) + " in " + what;
                String fix = "its keys are " + Diagnostics.list(known);
                diagnostics.unknown(entry.key.place(), rule, entry.name(), known, fix);
            }
        }
        return allKnown;
    }

    @Override
    public String describe() {
        return "a mapping";
    }
}
