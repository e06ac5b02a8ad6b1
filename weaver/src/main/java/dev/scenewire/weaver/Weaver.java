package dev.scenewire.weaver;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.ClassFile;
import dev.scenewire.weaver.internal.ClassWeaver;
import dev.scenewire.weaver.internal.FolderWeaver;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Weaves a folder of classes in place. The result depends only on what the compiler wrote, never on earlier weaving,
 * so an incremental build equals a clean one.
 */
public final class Weaver {
    private Weaver() {}

    /** Weaves without the sources, so errors have only the lines that class files hold. */
    public static List<Diagnostic> weave(Path classes, ClassPath classPath) throws IOException {
        return weave(classes, classPath, element -> List.of());
    }

    /**
     * Weaves every class below {@code classes}. If one cannot be woven, none is written.
     *
     * @param classPath all that the classes were compiled against
     * @return an error for each misuse, and for each class that cannot be woven; and warnings
     */
    public static List<Diagnostic> weave(Path classes, ClassPath classPath, Sources sources) throws IOException {
        try {
            return new FolderWeaver(classes, new Hierarchy(classPath), sources).weave();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /** Whether weaving would change a class of the class path, as it would one from a library built without it. */
    public static boolean wouldChange(String binaryName, ClassPath classPath) throws IOException {
        byte[] bytes = classPath.read(binaryName);
        try {
            return bytes != null && ClassWeaver.missedTheWeaver(ClassFile.read(bytes), new Hierarchy(classPath));
        } catch (WeaveException failure) {
            throw new IOException(binaryName + " cannot be checked: " + failure.rule(), failure);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }
}
