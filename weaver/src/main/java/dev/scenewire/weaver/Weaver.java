package dev.scenewire.weaver;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.internal.ClassWeaver;
import dev.scenewire.weaver.internal.Hierarchy;
import dev.scenewire.weaver.internal.WeaveException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Weaves a folder of classes in place. Weaving twice gives the same bytes. */
public final class Weaver {
    private Weaver() {}

    /**
     * Weaves every class below {@code classes}. If one cannot be woven, none is written.
     *
     * @param classPath must hold {@code classes} and all that they were compiled against
     * @return an error for each class that cannot be woven
     */
    public static List<Diagnostic> weave(Path classes, ClassPath classPath) throws IOException {
        ClassWeaver weaver = new ClassWeaver(new Hierarchy(classPath));
        List<Diagnostic> errors = new ArrayList<>();
        Map<Path, byte[]> woven = new LinkedHashMap<>();
        for (Path file : Folders.files(classes, ".class")) {
            try {
                weaver.weave(Files.readAllBytes(file)).ifPresent(bytes -> woven.put(file, bytes));
            } catch (WeaveException failure) {
                Place place = Place.of(Folders.relativeName(classes, file));
                errors.add(Diagnostic.error(place, "this class cannot be woven: " + failure.rule(), failure.fix()));
            }
        }
        if (errors.isEmpty()) {
            for (Map.Entry<Path, byte[]> entry : woven.entrySet()) {
                Folders.writeIfChanged(entry.getKey(), entry.getValue());
            }
        }
        return errors;
    }

    /** Whether weaving would change a class of the class path, as it would one from a library built without it. */
    public static boolean wouldChange(String binaryName, ClassPath classPath) throws IOException {
        byte[] bytes = classPath.read(binaryName);
        try {
            return bytes != null
                    && new ClassWeaver(new Hierarchy(classPath)).weave(bytes).isPresent();
        } catch (WeaveException failure) {
            throw new IOException(binaryName + " cannot be checked: " + failure.rule(), failure);
        }
    }
}
