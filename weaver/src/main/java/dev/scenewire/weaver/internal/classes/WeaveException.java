package dev.scenewire.weaver.internal.classes;

/** Why a class or member cannot be woven. Whoever catches it knows the place. */
public final class WeaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String rule;
    private final String fix;

    public WeaveException(String rule, String fix) {
        super(rule);
        this.rule = rule;
        this.fix = fix;
    }

    /** ASM reports a damaged or too new class file with whatever unchecked exception it runs into. */
    public static WeaveException unreadable(String what, RuntimeException failure) {
        return new WeaveException(
                what + " is damaged or too new (" + failure + ")",
                "delete it and build again, or compile for an earlier Java release");
    }

    public String rule() {
        return rule;
    }

    public String fix() {
        return fix;
    }
}
