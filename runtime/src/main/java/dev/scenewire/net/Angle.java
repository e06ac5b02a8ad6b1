package dev.scenewire.net;

/** Whether an interpolated number is an angle, which turns the short way round. */
public enum Angle {
    /** It is a plain number. */
    NONE,
    /** A full turn is 360. */
    DEGREES,
    /** A full turn is 2 pi. */
    RADIANS
}
