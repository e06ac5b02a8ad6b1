package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Primitives;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** The naming customs that tie fields, getters, setters and hooks together. */
public final class Properties {
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|set|is)(\\p{Lu})(\\p{Lu})?(.*)");

    private Properties() {}

    /** As for JavaBeans, {@code setHealth} gives {@code health}, and {@code getURL} gives {@code URL}. */
    public static String nameOf(Member member) {
        Matcher accessor = ACCESSOR.matcher(member.name());
        if (member.isField() || !accessor.matches()) {
            return member.name();
        }
        String rest = member.name().substring(accessor.start(1));
        return accessor.group(2) != null
                ? rest
                : Character.toString(Character.toLowerCase(rest.codePointAt(0))) + accessor.group(3);
    }

    static String defaultHookOf(Member field) {
        return "on" + capitalised(field.name()) + "Changed";
    }

    /** The getter that goes with a setter, or else the field. */
    static Optional<Member> counterpartOf(Member setter, Hierarchy hierarchy) {
        String name = nameOf(setter);
        Type type = setter.parameters().get(0);
        List<String> getters = List.of("get" + capitalised(name), "is" + capitalised(name), name);
        List<Member> readable = hierarchy.ancestry(setter.owner().name).stream()
                .flatMap(Member::allOf)
                .filter(member -> member.isField() ? member.name().equals(name) : getters.contains(member.name()))
                .filter(member -> member.parameters().isEmpty() && mayHold(member.type(), type, hierarchy))
                .filter(member ->
                        member.isStatic() == setter.isStatic() && member.type().getSort() != Type.VOID)
                .filter(member -> Access.allows(setter.owner(), member, hierarchy))
                .toList();
        return readable.stream()
                .filter(member -> !member.isField())
                .findFirst()
                .or(() -> readable.stream().findFirst());
    }

    /** A getter that is inherited from a generic class has only a supertype. */
    private static boolean mayHold(Type getter, Type setter, Hierarchy hierarchy) {
        String held = Primitives.box(getter).getInternalName();
        String set = Primitives.box(setter).getInternalName();
        return held.equals(set)
                || held.equals("java/lang/Object")
                || hierarchy.isSubtype(set, held)
                || hierarchy.isSubtype(held, set);
    }

    private static String capitalised(String name) {
        int first = name.codePointAt(0);
        return Character.toString(Character.toUpperCase(first)) + name.substring(Character.charCount(first));
    }
}
