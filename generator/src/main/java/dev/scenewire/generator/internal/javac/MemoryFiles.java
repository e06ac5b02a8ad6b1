package dev.scenewire.generator.internal.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.apache.commons.io.FilenameUtils;

/** Lets javac find the classes of earlier compiles in memory, and keeps what it writes there too. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, List<JavaFileObject>> earlierByPackage = new HashMap<>();
    private final Map<URI, Map<String, byte[]>> written = new HashMap<>();

    MemoryFiles(JavaFileManager disk, Map<String, byte[]> earlier) {
        super(disk);
        earlier.forEach((file, bytes) -> earlierByPackage
                .computeIfAbsent(
                        FilenameUtils.getPathNoEndSeparator(file).replace('/', '.'), unused -> new ArrayList<>())
                .add(new ClassBytes(file, bytes)));
    }

    /** The class files that came from one source, by relative path. */
    Map<String, byte[]> classesOf(SourceText source) {
        return written.getOrDefault(source.toUri(), Map.of());
    }

    @Override
    public Iterable<JavaFileObject> list(
            JavaFileManager.Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        List<JavaFileObject> found = new ArrayList<>();
        if (location == StandardLocation.CLASS_PATH && kinds.contains(JavaFileObject.Kind.CLASS)) {
            found.addAll(earlierByPackage.getOrDefault(packageName, List.of()));
        }
        super.list(location, packageName, kinds, recurse).forEach(found::add);
        return found;
    }

    @Override
    public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
        return file instanceof ClassBytes own
                ? FilenameUtils.removeExtension(own.file).replace('/', '.')
                : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            JavaFileManager.Location location, String className, JavaFileObject.Kind kind, FileObject source) {
        String file = className.replace('.', '/') + kind.extension;
        return new ClassBytes(file, new byte[0]) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        written.computeIfAbsent(source.toUri(), unused -> new HashMap<>())
                                .put(file, toByteArray());
                    }
                };
            }
        };
    }

    private static class ClassBytes extends SimpleJavaFileObject {
        private final String file;
        private final byte[] bytes;

        ClassBytes(String file, byte[] bytes) {
            super(URI.create("memory:/" + URLEncoder.encode(file, UTF_8)), JavaFileObject.Kind.CLASS);
            this.file = file;
            this.bytes = bytes;
        }

        @Override
        public String getName() {
            return file;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes);
        }
    }
}
