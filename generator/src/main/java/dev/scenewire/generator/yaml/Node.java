package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;
import java.util.List;
import java.util.Optional;

/**
 * A value in a YAML file. An alias is the very node that its anchor names. Each {@code as} method reports a node of
 * another kind, calling it {@code what}, and then gives an empty result so that the pass can go on.
 */
public abstract sealed class Node permits Scalar, Container {
    // Not a Place: a large scene has millions of nodes, and few are ever asked for theirs.
    private final String file;
    private final int line;
    private final int column;
    private final boolean shared;

    Node(Place place, boolean shared) {
        this.file = place.file();
        this.line = place.line();
        this.column = place.column();
        this.shared = shared;
    }

    /** Where the node starts. */
    public final Place place() {
        return new Place(file, line, column);
    }

    /** Whether aliases can lead here, so that work on this node is worth remembering. */
    public final boolean isShared() {
        return shared;
    }

    /** Whether this is absent, empty, {@code null} or {@code ~}. */
    public boolean isNull() {
        return false;
    }

    /** How many values this holds once its aliases are written out, itself included. */
    public abstract long weight();

    /** How many collections deep this goes. */
    public abstract int height();

    /** The node as a message names it. */
    public abstract String describe();

    /** This node as a mapping. A null node is an empty one. */
    public final Mapping asMapping(String what, Diagnostics diagnostics) {
        if (this instanceof Mapping mapping) {
            return mapping;
        }
        if (!isNull()) {
            String fix = "write 'key: value' pairs, indented or in { }";
            if (this instanceof Sequence) {
                fix += ", with no '- ' or [ ]; a key with nothing to set is 'Name:'";
            } else if (this instanceof Scalar scalar && scalar.text().contains(":")) {
                fix = "put a plain space after the ':'";
            }
            mismatch(what, "a mapping", fix, diagnostics);
        }
        return new Mapping(place(), false, List.of());
    }

    /**
     * This node as a list's entry with these keys. The first key is required, and a bare value stands for it. An entry
     * with a reported error gives nothing.
     */
    public final Optional<Mapping> asEntry(String what, List<String> keys, Diagnostics diagnostics) {
        String main = keys.get(0);
        if (!(this instanceof Mapping mapping)) {
            Mapping.Entry only = new Mapping.Entry(new Scalar(place(), false, main, true), this);
            return Optional.of(new Mapping(place(), false, List.of(only)));
        }
        boolean keysKnown = mapping.allowKeys(what, keys, diagnostics);
        if (!mapping.get(main).isNull()) {
            return Optional.of(mapping);
        }
        if (keysKnown) {
            diagnostics.error(place(), what + " names no " + main, "add '" + main + ": ...'");
        }
        return Optional.empty();
    }

    /** This node's items. A null node has none. */
    public final List<Node> asList(String what, Diagnostics diagnostics) {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        if (!isNull()) {
            mismatch(what, "a list", "write the items in [ ], or each on a line that starts with '- '", diagnostics);
        }
        return List.of();
    }

    /** This node's text. A null node is reported too. */
    public final Optional<String> asText(String what, Diagnostics diagnostics) {
        if (this instanceof Scalar scalar && !isNull()) {
            return Optional.of(scalar.text());
        }
        String fix = isNull() ? "give it a value" : "write one value, in quotes if it starts with [ or { or holds ': '";
        mismatch(what, "text", fix, diagnostics);
        return Optional.empty();
    }

    /** This node's text, or nothing for a null node. */
    public final Optional<String> asOptionalText(String what, Diagnostics diagnostics) {
        return isNull() ? Optional.empty() : asText(what, diagnostics);
    }

    /** This node's truth value, or {@code fallback} for a null node. */
    public final boolean asBoolean(String what, boolean fallback, Diagnostics diagnostics) {
        Optional<Boolean> value = this instanceof Scalar scalar ? scalar.truth() : Optional.empty();
        if (value.isEmpty() && !isNull()) {
            mismatch(what, "true or false", "write true or false", diagnostics);
        }
        return value.orElse(fallback);
    }

    /** Reports that {@code what} must be {@code expected}, and that this node is not. */
    public final void mismatch(String what, String expected, String fix, Diagnostics diagnostics) {
        diagnostics.error(place(), what + " must be " + expected + ", but is " + describe(), fix);
    }
}
