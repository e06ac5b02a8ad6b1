package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.emit.AccessSites;
import dev.scenewire.weaver.internal.emit.WovenNames;
import dev.scenewire.weaver.internal.plan.Locator;
import dev.scenewire.weaver.internal.plan.Wrappers;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.tree.ClassNode;

/** Finds library classes in use that would go past their own wrappers or another's. Each is reported once. */
final class UnwovenLibraries {
    private final Hierarchy hierarchy;
    private final Wrappers wrappers;
    private final AccessSites sites;
    private final Set<String> named = new HashSet<>();
    private final Set<ClassNode> checked = new HashSet<>();

    UnwovenLibraries(Hierarchy hierarchy, Wrappers wrappers, AccessSites sites) {
        this.hierarchy = hierarchy;
        this.wrappers = wrappers;
        this.sites = sites;
    }

    void check(ClassFile user, Locator locator, Consumer<Diagnostic> report) {
        for (String name : user.classesUsed()) {
            if (!named.add(name) || hierarchy.findOutsideJdk(name).isEmpty()) {
                continue;
            }
            for (ClassNode type : hierarchy.ancestry(name)) {
                if (!hierarchy.isOwn(type.name) && checked.add(type) && isUnwoven(type)) {
                    report.accept(Diagnostic.error(
                            locator.placeOfClass(),
                            JavaType.simpleName(user.header().name) + " uses " + type.name.replace('/', '.')
                                    + ", which goes past wrappers because its library was built without the weaver",
                            "build that library with the Scenewire plugin and its 'library' setting"));
                }
            }
        }
    }

    private boolean isUnwoven(ClassNode type) {
        if (WovenNames.occurIn(type) || hierarchy.findOutsideJdk(type.name).isEmpty()) {
            return false;
        }
        return Member.allOf(type).anyMatch(wrappers::mark)
                || hierarchy
                        .bytesOf(type.name)
                        .map(ClassFile::read)
                        .filter(file -> file.fieldsUsed().stream().anyMatch(sites::isWrapped))
                        .filter(file -> sites.rewrite(file.withCode()))
                        .isPresent();
    }
}
