package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.emit.WovenNames;
import dev.scenewire.weaver.internal.plan.Locator;
import dev.scenewire.weaver.internal.plan.Wrappers;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.tree.ClassNode;

/** Finds library classes in use whose wrappers were never woven, and so would do nothing. Each is reported once. */
final class UnwovenLibraries {
    private final Hierarchy hierarchy;
    private final Wrappers wrappers;
    private final Set<String> named = new HashSet<>();
    private final Set<ClassNode> checked = new HashSet<>();

    UnwovenLibraries(Hierarchy hierarchy, Wrappers wrappers) {
        this.hierarchy = hierarchy;
        this.wrappers = wrappers;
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
                                    + ", whose wrappers do nothing because its library was built without the weaver",
                            "build that library with the Scenewire plugin and its 'library' setting"));
                }
            }
        }
    }

    private boolean isUnwoven(ClassNode type) {
        return Member.allOf(type).anyMatch(wrappers::mark) && !WovenNames.occurIn(type);
    }
}
