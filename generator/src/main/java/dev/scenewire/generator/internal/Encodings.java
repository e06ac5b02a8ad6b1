package dev.scenewire.generator.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;

/** Finds the line for a fault that a decoder reports without one. */
public final class Encodings {
    private static final char REPLACEMENT = '\uFFFD';

    private Encodings() {}

    /** The error for a file that {@code charset} has refused. */
    public static Diagnostic malformed(Path file, Place place, Charset charset) throws IOException {
        return Diagnostic.error(
                placeOfFirst(REPLACEMENT, new String(Files.readAllBytes(file), charset), place),
                "this file is not valid " + charset,
                "save it as " + charset);
    }

    private static Place placeOfFirst(int codePoint, String text, Place file) {
        String before = text.substring(0, Math.max(0, text.indexOf(codePoint)));
        return file.at(StringUtils.countMatches(before, '\n') + 1, before.length() - before.lastIndexOf('\n'));
    }
}
