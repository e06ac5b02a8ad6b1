package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Reads and checks the {@code was} of {@code @Saved} and {@code @Sync}. */
public final class FormerNames {
    private static final String SAVED = "Ldev/scenewire/Saved;";

    private FormerNames() {}

    public static Optional<AnnotationNode> savedOn(Member member) {
        return Annotations.find(member.invisible(), SAVED);
    }

    public static Optional<AnnotationNode> savedOn(ClassNode type) {
        return Annotations.find(type.invisibleAnnotations, SAVED);
    }

    public static List<String> of(Member field) {
        return in(savedOn(field).or(() -> syncOn(field)));
    }

    public static List<String> of(ClassNode type) {
        return in(savedOn(type));
    }

    static Optional<AnnotationNode> syncOn(Member member) {
        return Annotations.find(member.invisible(), "L" + NetworkNames.SYNC + ";");
    }

    /** {@code taken} has the former names of the class's earlier members, and gets these. */
    static void check(Object subject, String name, List<String> former, Set<String> taken) {
        for (String each : former) {
            if (each.isEmpty() || !each.codePoints().allMatch(Character::isJavaIdentifierPart)) {
                throw new WeaveException(
                        subject + " was \"" + each + "\", which is no simple name",
                        "give the name alone, without its class or package");
            } else if (each.equals(name)) {
                throw new WeaveException(subject + " was \"" + each + "\", as it still is", "remove that name");
            } else if (!taken.add(each)) {
                throw new WeaveException(
                        subject + " was \"" + each + "\", but that name is given twice",
                        "keep one, and use Migration.convert to give a saved value to several fields");
            }
        }
    }

    private static List<String> in(Optional<AnnotationNode> annotation) {
        List<?> names = annotation
                .flatMap(found -> Annotations.element(found, "was", List.class))
                .orElse(List.of());
        return names.stream().map(String::valueOf).toList();
    }
}
