package lab;

import java.util.Objects;

/** A record that may be impossible to make from what arrives, through nobody's fault. */
record Duty(Hero guarded) {
    Duty {
        Objects.requireNonNull(guarded, "guarded");
    }
}
