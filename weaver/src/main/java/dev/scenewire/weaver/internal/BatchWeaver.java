package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.emit.NewClasses;
import dev.scenewire.weaver.internal.rollback.RollbackCheck;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.objectweb.asm.tree.ClassNode;

/** Weaves the classes of one module together, in memory. Files go by their relative paths. */
public final class BatchWeaver {
    private final Hierarchy hierarchy;
    private final Sources sources;
    private final Consumer<Diagnostic> report;
    private final Map<String, ClassFile> compiled = new LinkedHashMap<>();

    public BatchWeaver(Hierarchy hierarchy, Sources sources, Consumer<Diagnostic> report) {
        this.hierarchy = hierarchy;
        this.sources = sources;
        this.report = report;
    }

    /** The chosen files as they should be, with the classes that they need. */
    public Map<String, byte[]> weave(Map<String, byte[]> files, Predicate<String> chosen) {
        files.forEach(this::read);
        new RollbackCheck(hierarchy, sources, this::compiledCode).warnings().forEach(report);
        compiled.keySet().removeIf(chosen.negate());
        ClassWeaver weaver = new ClassWeaver(hierarchy, sources, report);
        // A multi-release folder holds several versions of a package, each with added classes of its own.
        Map<String, NewClasses> added = new LinkedHashMap<>();
        Map<String, byte[]> wanted = new LinkedHashMap<>();
        compiled.forEach((file, type) -> {
            String folder = file.substring(0, file.lastIndexOf('/') + 1);
            NewClasses output = added.computeIfAbsent(folder, unused -> new NewClasses());
            try {
                wanted.put(file, weaver.weave(type, output).orElse(type.bytes()));
            } catch (WeaveException failure) {
                report(file, failure);
            }
        });
        added.forEach((folder, output) -> output.byName().forEach((name, bytes) -> {
            String file = folder + name.substring(name.lastIndexOf('/') + 1) + ".class";
            if (wanted.put(file, bytes) != null) {
                report(file, new WeaveException("it has a name that the weaver needs", "rename it"));
            }
        }));
        return wanted;
    }

    private void read(String file, byte[] bytes) {
        try {
            ClassFile.read(bytes).asCompiled().ifPresent(type -> {
                compiled.put(file, type);
                if (file.equals(type.header().name + ".class")) {
                    hierarchy.addOwn(type.header());
                }
            });
        } catch (WeaveException failure) {
            report(file, failure);
        }
    }

    private Optional<ClassNode> compiledCode(String name) {
        return Optional.ofNullable(compiled.get(name + ".class"))
                .or(() -> hierarchy.bytesOf(name).map(ClassFile::read).flatMap(ClassFile::asCompiled))
                .map(ClassFile::withCode);
    }

    private void report(String file, WeaveException failure) {
        report.accept(Diagnostic.error(Place.of(file), "this class cannot be woven: " + failure.rule(), failure.fix()));
    }
}
