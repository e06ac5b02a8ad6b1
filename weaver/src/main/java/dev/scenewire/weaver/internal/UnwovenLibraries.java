package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Original;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.emit.AccessSites;
import dev.scenewire.weaver.internal.emit.WovenNames;
import dev.scenewire.weaver.internal.plan.Wrappers;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;

/** Finds what is wrong with the weaving of one jar or folder of the class path, whether or not the game names its classes. */
public final class UnwovenLibraries {
    private static final int MOST_ERRORS = 10;
    private static final String WEAVE_IT = "build that library with the Scenewire plugin and its 'library' setting";
    private static final String COMPILE_EARLIER = "; under Maven, compiling it before the goal 'wire' works too";

    private final Wrappers wrappers;
    private final AccessSites sites;

    /** The hierarchy must have the project's own classes as they were woven. */
    public UnwovenLibraries(Hierarchy hierarchy) {
        wrappers = new Wrappers(hierarchy);
        sites = new AccessSites(hierarchy, wrappers);
    }

    /** The errors in a library's classes. One that another version wove gets a single error. */
    public List<Diagnostic> check(Place library, Iterator<byte[]> classes) {
        List<Diagnostic> errors = new ArrayList<>();
        while (classes.hasNext()) {
            try {
                ClassFile file = ClassFile.read(classes.next());
                if (WeaveFormat.isAnother(file.header())) {
                    return List.of(Diagnostic.error(
                            library,
                            "this library was woven by another version of Scenewire, so " + nameOf(file.header())
                                    + " would not run on this one",
                            "build the library again with this version, or get a release of it for this version"));
                } else if (errors.size() <= MOST_ERRORS) {
                    unwovenWrapper(file.header(), library)
                            .or(() -> bypass(file, library))
                            .ifPresent(errors::add);
                }
            } catch (WeaveException damaged) {
                // The JVM cannot load such a class either, so it writes no field.
            }
        }
        if (errors.size() > MOST_ERRORS) {
            errors.set(
                    MOST_ERRORS,
                    Diagnostic.error(library, "more classes here go past wrappers", "mend the others first"));
        }
        return errors;
    }

    private Optional<Diagnostic> unwovenWrapper(ClassNode type, Place library) {
        if (Original.of(type).isPresent() || WovenNames.occurIn(type)) {
            return Optional.empty();
        }
        return Member.allOf(type)
                .filter(wrappers::mark)
                .findFirst()
                .map(member -> Diagnostic.error(
                        library,
                        nameOf(type) + " is not woven, so the wrappers on " + member + " never run",
                        isJava(type) ? WEAVE_IT : "write this class in Java" + COMPILE_EARLIER));
    }

    private Optional<Diagnostic> bypass(ClassFile file, Place library) {
        ClassNode type = file.header();
        if (file.fieldsUsed().stream().noneMatch(field -> isForeignAndWrapped(field, type))) {
            return Optional.empty();
        }
        return sites.firstBypass(file.withCode()).map(site -> {
            String verb = site.writes() ? " writes " : " reads ";
            String where = type.sourceFile == null
                    ? ""
                    : " at " + Place.of(type.sourceFile).at(site.line(), 0);
            return Diagnostic.error(
                    library,
                    nameOf(type) + verb + site.field() + where + " unwoven, which goes past the field's wrappers",
                    isJava(type) ? WEAVE_IT : "have it call a Java method that" + verb + "the field" + COMPILE_EARLIER);
        });
    }

    /** Most fields that a class uses are its own, which need no look-up. */
    private boolean isForeignAndWrapped(AccessSites.Reference field, ClassNode user) {
        boolean own = field.owner().equals(user.name)
                && user.fields.stream()
                        .anyMatch(declared ->
                                declared.name.equals(field.name()) && declared.desc.equals(field.descriptor()));
        return !own && sites.isWrapped(field);
    }

    private static boolean isJava(ClassNode type) {
        return type.sourceFile == null || type.sourceFile.endsWith(".java");
    }

    private static String nameOf(ClassNode type) {
        return type.name.replace('/', '.');
    }
}
