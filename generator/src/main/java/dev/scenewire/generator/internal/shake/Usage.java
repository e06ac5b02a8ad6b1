package dev.scenewire.generator.internal.shake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.index.SourceFile;
import dev.scenewire.generator.internal.javac.SourceText;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * What a project's own sources, tests included, name.
 *
 * @param calls each method's name, with its first use
 * @param fault an error that may be hiding a use
 */
public record Usage(Map<String, Place> calls, Optional<Place> fault) {
    public static Usage of(List<SourceFile> files) {
        Map<String, Place> calls = new HashMap<>();
        files.forEach(file -> file.calls().forEach(calls::putIfAbsent));
        return new Usage(
                calls,
                files.stream()
                        .flatMap(file -> file.errors().stream())
                        .map(Diagnostic::place)
                        .findFirst());
    }

    /** The first use of a method. With a count, as in {@code name/3}, calls with another number of arguments are none. */
    Optional<Place> firstUse(String method) {
        String reference = method.substring(0, method.indexOf('/') + 1);
        return Optional.ofNullable(calls.getOrDefault(method, calls.get(reference)));
    }

    /** Identifies the sources, alike in any folder and with any line endings. */
    public static String digestOf(List<SourceText> sources) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        for (SourceText source : sources) {
            String named = source.place().file() + '\0' + source.text().replace("\r\n", "\n") + '\0';
            byte[] bytes = named.getBytes(UTF_8);
            first.update(bytes);
            second.update(bytes);
        }
        return HexFormat.of().toHexDigits(first.getValue() << Integer.SIZE | second.getValue());
    }
}
