package dev.scenewire.gradle.internal;

/** The calls that tasks make on the generator. */
public enum Verb {
    BEFORE_COMPILE,
    WIRE,
    WEAVE,
    CHECK_CLASS_PATH,
    FIND_MAIN,
    INIT,
    GENERATE,
    GENERATE_AND_ACCEPT,
    CHECK,
    EXPLAIN,
    EXPLAIN_AS_JSON,
    WATCH,
    CONFIGURE,
    CONFIGURE_WITHOUT_BROWSER
}
