package dev.scenewire.generator.internal.module.translation;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;

/** Writes the languages' texts as docs/baked-format.md describes. */
final class TextBaker {
    private static final int MAGIC = 0x53434e54;
    private static final int VERSION = 1;
    private static final int HEADER_SIZE = 12;

    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    private TextBaker() {}

    static byte[] bake(List<LanguageFile> languages) {
        byte[] body = new TextBaker().bodyOf(languages);
        CRC32 checksum = new CRC32();
        checksum.update(body);
        return ByteBuffer.allocate(HEADER_SIZE + body.length)
                .putInt(MAGIC)
                .putInt(VERSION)
                .putInt((int) checksum.getValue())
                .put(body)
                .array();
    }

    private byte[] bodyOf(List<LanguageFile> languages) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (LanguageFile language : languages) {
            language.entries().keySet().forEach(key -> numbers.putIfAbsent(key, numbers.size()));
        }
        varint(numbers.size());
        numbers.keySet().forEach(this::text);
        varint(languages.size());
        for (LanguageFile language : languages) {
            text(language.key());
            varint(language.entries().size());
            language.entries().forEach((key, entry) -> {
                varint(Objects.requireNonNull(numbers.get(key)));
                text(entry.text());
            });
        }
        return body.toByteArray();
    }

    private void text(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        varint(bytes.length);
        body.writeBytes(bytes);
    }

    private void varint(int value) {
        int rest = value;
        for (; rest > 0x7f; rest >>>= 7) {
            body.write((rest & 0x7f) | 0x80);
        }
        body.write(rest);
    }
}
