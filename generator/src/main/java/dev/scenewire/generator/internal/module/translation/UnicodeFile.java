package dev.scenewire.generator.internal.module.translation;

import static dev.scenewire.generator.report.Diagnostics.number;

import dev.scenewire.diagnostic.Place;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a file as UTF-8, or as its byte-order mark says. The JSON parser could take bytes, but would count columns in
 * bytes too, and lets some malformed UTF-8 through.
 */
final class UnicodeFile {
    private static final long MOST_BYTES = 64L * 1024 * 1024;

    private UnicodeFile() {}

    static String read(Path file, Place place) throws IOException, Refusal {
        long size = Files.size(file);
        if (size > MOST_BYTES) {
            throw new Refusal(
                    place,
                    "this file has " + number(size) + " bytes; the limit is 64 MB a file",
                    "keep long texts in resources of their own");
        }
        try (BOMInputStream stream = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset charset = stream.hasBOM() ? Charset.forName(stream.getBOMCharsetName()) : StandardCharsets.UTF_8;
            return decode(stream.readAllBytes(), charset, place);
        }
    }

    private static String decode(byte[] bytes, Charset charset, Place file) throws Refusal {
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        boolean malformed =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true).isError();
        String text = decoded.flip().toString();
        if (malformed) {
            Place end = file.at(StringUtils.countMatches(text, '\n') + 1, text.length() - text.lastIndexOf('\n'));
            throw new Refusal(end, "this file is not valid " + charset, "save it as UTF-8");
        }
        return text;
    }
}
