package dev.scenewire.generator.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;

/** Input passed a stated limit. It ends the pass at once, because going on is what the limit is there to prevent. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    LimitException(Place place, String rule, String fix) {
        super(rule, null, false, false);
        diagnostic = Diagnostic.error(place, rule, fix);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
