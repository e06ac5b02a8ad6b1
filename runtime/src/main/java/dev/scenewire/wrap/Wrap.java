package dev.scenewire.wrap;

/** What a {@link CodeGenerator} intercepts. */
public enum Wrap {
    /** Writes of a field, or calls of a one-argument setter. The callback takes a {@link WrappedPropertySet}. */
    PROPERTY_SET,

    /** Reads of a field, or calls of a no-argument getter. The callback takes a {@link WrappedPropertyGet}. */
    PROPERTY_GET,

    /** Calls of a method. The callback takes a {@link WrappedMethod}, then the arguments. */
    METHOD
}
