package dev.scenewire.generator.yaml;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.report.Diagnostics;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** A single value, exactly as it was typed. */
public final class Scalar extends Node {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    private final String text;
    private final boolean plain;

    /** A scalar; {@code plain} means that it has no quotes. */
    public Scalar(Place place, boolean shared, String text, boolean plain) {
        super(place, shared);
        this.text = text;
        this.plain = plain;
    }

    /** The text, without quotes. */
    public String text() {
        return text;
    }

    /** Whether the text has no quotes. */
    public boolean isPlain() {
        return plain;
    }

    /** The truth value, in any letter case, if the text is one. */
    public Optional<Boolean> truth() {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(true);
            case "false", "no", "off" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    @Override
    public boolean isNull() {
        return plain && NULLS.contains(text);
    }

    @Override
    public long weight() {
        return 1;
    }

    @Override
    public int height() {
        return 0;
    }

    @Override
    public String describe() {
        return text.isEmpty() ? "empty" : Diagnostics.quote(text);
    }
}
