package dev.scenewire.internal.text;

import dev.scenewire.SceneLoadException;
import dev.scenewire.internal.platform.Platform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * A checked resource of texts; see docs/baked-format.md. All of it is checked on loading, but a language's texts are
 * decoded only when it is asked for.
 */
public final class BakedTexts {
    private static final int MAGIC = 0x53434e54;
    private static final int VERSION = 1;
    private static final int HEADER_SIZE = 12;
    private static final String REBUILD = "Build the project again.";

    private final String resource;
    private final byte[] bytes;
    private final List<String> keys = new ArrayList<>();
    private final List<Integer> languageStarts = new ArrayList<>();

    private BakedTexts(String resource, byte[] bytes, List<String> expectedLanguages) {
        this.resource = resource;
        this.bytes = bytes;
        ByteBuffer input = ByteBuffer.wrap(bytes);
        checkHeader(input);
        for (int left = readCount(input); left > 0; left--) {
            keys.add(readText(input));
        }
        List<String> languages = new ArrayList<>();
        for (int left = readCount(input); left > 0; left--) {
            languages.add(readText(input));
            languageStarts.add(input.position());
            for (int entries = readCount(input); entries > 0; entries--) {
                readKey(input);
                skipText(input);
            }
        }
        if (input.hasRemaining()) {
            throw damaged("it goes on after its last language");
        }
        if (!languages.equals(expectedLanguages)) {
            throw refused("and the Language enum come from different builds. " + REBUILD);
        }
    }

    /** Reads a resource through {@code anchor}, and checks that it holds the languages with these keys, in order. */
    public static BakedTexts load(Class<?> anchor, String resource, List<String> languages) {
        try {
            byte[] bytes = Platform.readResource(anchor, resource);
            if (bytes == null) {
                throw new SceneLoadException(
                        "The baked texts " + resource + " are not on the class path. Build with 'scenewire build' or"
                                + " 'mvn process-classes', and ship them with the classes.",
                        null);
            }
            return new BakedTexts(resource, bytes, languages);
        } catch (IOException failure) {
            throw new SceneLoadException("The baked texts " + resource + " cannot be read: " + failure, failure);
        }
    }

    /** The texts by key of the language at this position. */
    public Map<String, String> textsOf(int language) {
        int start = languageStarts.get(language);
        ByteBuffer input = ByteBuffer.wrap(bytes, start, bytes.length - start);
        Map<String, String> texts = new HashMap<>();
        for (int left = readCount(input); left > 0; left--) {
            texts.put(readKey(input), readText(input));
        }
        return texts;
    }

    private void checkHeader(ByteBuffer input) {
        if (bytes.length < HEADER_SIZE || input.getInt() != MAGIC) {
            throw damaged("it does not start as baked texts do");
        }
        int version = input.getInt();
        if (version != VERSION) {
            throw refused("have format " + version + ", and this runtime reads format " + VERSION
                    + ". Use one version of Scenewire to build and to run.");
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes, HEADER_SIZE, bytes.length - HEADER_SIZE);
        if (input.getInt() != (int) checksum.getValue()) {
            throw damaged("its checksum does not match");
        }
    }

    private String readKey(ByteBuffer input) {
        long index = readVarint(input);
        if (index >= keys.size()) {
            throw damaged("it refers to key " + index + " of " + keys.size());
        }
        return keys.get((int) index);
    }

    private String readText(ByteBuffer input) {
        int length = skipText(input);
        return new String(bytes, input.position() - length, length, StandardCharsets.UTF_8);
    }

    /** Returns the text's length in bytes. */
    private int skipText(ByteBuffer input) {
        int length = readCount(input);
        input.position(input.position() + length);
        return length;
    }

    /** Whatever is counted takes at least a byte. */
    private int readCount(ByteBuffer input) {
        long count = readVarint(input);
        if (count > input.remaining()) {
            throw damaged("it ends early");
        }
        return (int) count;
    }

    private long readVarint(ByteBuffer input) {
        long value = 0;
        for (int shift = 0; shift < Integer.SIZE && input.hasRemaining(); shift += 7) {
            byte part = input.get();
            value |= (part & 0x7fL) << shift;
            if (part >= 0) {
                return value;
            }
        }
        throw damaged("a number in it does not end");
    }

    private SceneLoadException damaged(String why) {
        return new SceneLoadException(
                "The file of baked texts " + resource + " is damaged: " + why + ". " + REBUILD, null);
    }

    private SceneLoadException refused(String why) {
        return new SceneLoadException("The baked texts " + resource + " " + why, null);
    }
}
