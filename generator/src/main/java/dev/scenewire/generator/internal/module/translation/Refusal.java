package dev.scenewire.generator.internal.module.translation;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;

/** A mistake past which a file cannot be read. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Refusal(Place place, String rule, String fix) {
        super(rule);
        diagnostic = Diagnostic.error(place, rule, fix);
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
