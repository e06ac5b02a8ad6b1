package dev.scenewire.configure.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.configure.internal.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A file's text, and how to save another in the same encoding. */
public record TextFile(String text, Charset charset, boolean hasMark) {
    public static TextFile decode(byte[] bytes) {
        try (BOMInputStream stream = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            Charset charset = stream.hasBOM() ? Charset.forName(stream.getBOMCharsetName()) : UTF_8;
            String text = charset.newDecoder()
                    .decode(ByteBuffer.wrap(stream.readAllBytes()))
                    .toString();
            return new TextFile(text, charset, stream.hasBOM());
        } catch (IOException malformed) {
            throw new Refusal("it is not saved as UTF-8", malformed);
        }
    }

    public byte[] encode(String newText) {
        return (hasMark ? ByteOrderMark.UTF_BOM + newText : newText).getBytes(charset);
    }
}
