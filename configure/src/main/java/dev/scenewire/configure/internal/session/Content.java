package dev.scenewire.configure.internal.session;

import dev.scenewire.configure.internal.Refusal;
import dev.scenewire.configure.internal.text.Document;
import dev.scenewire.configure.internal.text.Edit;
import dev.scenewire.configure.internal.text.TextFile;
import java.lang.ref.SoftReference;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** The bytes of one version of a file. Equal where the bytes are. */
final class Content {
    private static final int MOST_BYTES = 4 << 20;

    private final byte[] bytes;

    /** Soft, so that the versions kept for undoing give way when memory is short. */
    private SoftReference<Document> parsed = new SoftReference<>(null);

    Content(byte[] bytes) {
        checkSize(bytes.length);
        this.bytes = bytes;
    }

    static void checkSize(long size) {
        if (size > MOST_BYTES) {
            throw new Refusal("it would pass the window's limit of 4 MB a file");
        }
    }

    static boolean isJson(String file) {
        return file.endsWith(".json");
    }

    byte[] bytes() {
        return bytes;
    }

    String text() {
        return TextFile.decode(bytes).text();
    }

    Content withText(String text) {
        return new Content(TextFile.decode(bytes).encode(text));
    }

    Document parse(String file) {
        Document document = parsed.get();
        if (document == null) {
            document = Document.parse(text(), isJson(file));
            parsed = new SoftReference<>(document);
        }
        return document;
    }

    Content with(String file, List<Edit> edits) {
        Document edited = parse(file).with(edits);
        Content content = withText(edited.text());
        content.parsed = new SoftReference<>(edited);
        return content;
    }

    /** Lets the page say which version its edit is meant for. */
    String version() {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return bytes.length + "-" + Long.toHexString(sum.getValue());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Content content && Arrays.equals(bytes, content.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
