package dev.scenewire.weaver.internal;

import dev.scenewire.weaver.ClassPath;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** Answers questions about ancestors from class files. Names are internal ones, with slashes. */
public final class Hierarchy {
    static final String BEHAVIOUR = "dev/scenewire/Behaviour";

    private final ClassPath classPath;
    private final Map<String, Boolean> behaviours = new HashMap<>(Map.of(BEHAVIOUR, true, "java/lang/Object", false));

    public Hierarchy(ClassPath classPath) {
        this.classPath = classPath;
    }

    boolean isBehaviour(@Nullable String name) throws IOException, WeaveException {
        Set<String> chain = new LinkedHashSet<>();
        String at = name;
        while (at != null && !behaviours.containsKey(at) && chain.add(at)) {
            at = superclassOf(at);
        }
        boolean answer = at != null && behaviours.getOrDefault(at, false);
        chain.forEach(member -> behaviours.put(member, answer));
        return answer;
    }

    private @Nullable String superclassOf(String name) throws IOException, WeaveException {
        String binaryName = name.replace('/', '.');
        byte[] bytes = classPath.read(binaryName);
        if (bytes == null) {
            throw new WeaveException(
                    "its ancestor " + binaryName + " is not on the class path",
                    "add the library that has it, or clean the build if the class is left over");
        }
        try {
            return new ClassReader(bytes).getSuperName();
        } catch (RuntimeException failure) {
            throw WeaveException.unreadable("its ancestor " + binaryName, failure);
        }
    }
}
