package dev.scenewire.weaver;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Every class file of one jar or folder, with those that it has for later Java versions. */
final class ClassFiles implements Closeable {
    private static final Pattern VERSIONED = Pattern.compile("^META-INF/versions/\\d+/");
    private static final int VERSION_OFFSET = 6;

    private final Path entry;
    private final @Nullable ZipFile jar;

    ClassFiles(Path entry) throws IOException {
        this.entry = entry;
        jar = Files.isRegularFile(entry) ? new ZipFile(entry.toFile()) : null;
    }

    /** The binary name by which the JVM would find a file. */
    static String classOf(String path) {
        return ClassPath.binaryName(VERSIONED.matcher(path).replaceFirst(""));
    }

    Stream<String> paths() throws IOException {
        return jar == null
                ? Folders.files(entry, ".class").stream().map(file -> Folders.relativeName(entry, file))
                : jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class"));
    }

    /** For looking at only. A version that ASM would refuse as too new is lowered, as fields are reached alike in all. */
    byte[] read(String path) {
        try (InputStream stream =
                jar == null ? Files.newInputStream(entry.resolve(path)) : jar.getInputStream(jar.getEntry(path))) {
            ByteBuffer bytes = ByteBuffer.wrap(stream.readAllBytes());
            if (bytes.limit() >= VERSION_OFFSET + Short.BYTES && bytes.getShort(VERSION_OFFSET) > Opcodes.V25) {
                bytes.putShort(VERSION_OFFSET, (short) Opcodes.V25);
            }
            return bytes.array();
        } catch (IOException failure) {
            throw new UncheckedIOException(new IOException(path + " in " + entry + ": " + failure, failure));
        }
    }

    @Override
    public void close() throws IOException {
        if (jar != null) {
            jar.close();
        }
    }
}
