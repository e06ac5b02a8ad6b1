package dev.scenewire.generator.form;

/**
 * One option of a picker.
 *
 * @param value the text that goes in the file
 * @param detail a few words shown beside it, or none
 */
public record Choice(String value, String detail) {
    /** An option that speaks for itself. */
    public static Choice of(String value) {
        return new Choice(value, "");
    }
}
