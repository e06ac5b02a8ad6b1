package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The rules for where in a class a wrapper may stand. One that could never take effect is an error. */
final class Placement {
    private static final int MOST_PARAMETER_SLOTS = 253;

    private final ClassNode type;
    private final Wrappers wrappers;
    private final Locator locator;

    Placement(ClassNode type, Wrappers wrappers, Locator locator) {
        this.type = type;
        this.wrappers = wrappers;
        this.locator = locator;
    }

    void checkClass() {
        for (Use use : wrappers.usesIn(type.visibleAnnotations, type.invisibleAnnotations)) {
            if (wrappers.isWrapper(use)) {
                throw new WeaveException(
                        use + " is on the type " + JavaType.simpleName(type.name)
                                + ", but a wrapper marks one field or method",
                        "put it on each member that it is meant for");
            }
        }
        if (!Wrappers.generatorsOn(type).isEmpty()) {
            checkDeclaration("@" + JavaType.simpleName(type.name));
        }
    }

    /** The wrappers that take effect on a member, in the class file's order. */
    List<Wrapper> wrappersOf(Member member) {
        checkParameters(member);
        List<Wrapper> applying = new ArrayList<>();
        for (Use use : wrappers.usesOn(member)) {
            if (wrappers.isWrapper(use)) {
                applying.addAll(wrappersOf(member, use));
            }
        }
        applying.forEach(wrapper -> checkMember(member, wrapper));
        return applying;
    }

    private void checkDeclaration(String annotation) {
        if (Annotations.find(type.visibleAnnotations, "Ljava/lang/annotation/Retention;")
                .flatMap(retention -> Annotations.constant(retention, "value"))
                .filter("SOURCE"::equals)
                .isPresent()) {
            throw new WeaveException(
                    "the wrapper " + annotation + " has SOURCE retention, so the weaver cannot see where it is used",
                    "remove its @Retention, or make it CLASS or RUNTIME");
        }
        List<String> targets = Annotations.find(type.visibleAnnotations, "Ljava/lang/annotation/Target;")
                .map(target -> Annotations.items(target, String[].class).stream()
                        .map(constant -> constant[1])
                        .toList())
                .orElse(List.of("FIELD", "METHOD"));
        if (targets.contains("TYPE_USE") || !(targets.contains("FIELD") || targets.contains("METHOD"))) {
            throw new WeaveException(
                    "the wrapper " + annotation + " targets " + targets + ", but only fields and methods are wrapped",
                    "make its @Target FIELD, METHOD or both");
        }
    }

    private List<Wrapper> wrappersOf(Member member, Use use) {
        List<Wrapper> declared = wrappers.declaredBy(use);
        List<Wrapper> suiting =
                declared.stream().filter(w -> w.suitsShapeOf(member)).toList();
        if (isOnComponent(member, use)) {
            // The accessor reads the field, so a property wrapper on both would run twice.
            suiting = suiting.stream()
                    .filter(wrapper -> member.isField() || wrapper.kind() == Wrapper.Kind.METHOD)
                    .toList();
        } else if (suiting.isEmpty()) {
            String suits =
                    declared.stream().map(w -> w.kind().suits()).distinct().collect(Collectors.joining(", or "));
            String what = member.name().equals("<init>") ? "a constructor" : member.toString();
            throw new WeaveException(use + " cannot wrap " + what, "put it on " + suits);
        }
        List<Wrapper> inScope =
                suiting.stream().filter(w -> w.suitsScopeOf(member)).toList();
        if (inScope.isEmpty() && !suiting.isEmpty()) {
            String rule = member.isStatic()
                    ? " is for instance members, but " + member + " is static"
                    : " is for static members, but " + member + " is not static";
            throw new WeaveException(use + rule, "change the member, or the scope in the annotation's @CodeGenerator");
        }
        return inScope;
    }

    private void checkMember(Member member, Wrapper wrapper) {
        boolean synced = wrapper.use().type().equals(NetworkNames.SYNC);
        if (wrapper.isPartOfStore() && NetworkNames.isSyncedCollection(member)) {
            // The collection itself reports its changes.
            return;
        } else if (member.isField() && member.is(Opcodes.ACC_FINAL)) {
            if (wrapper.kind() == Wrapper.Kind.PROPERTY_SET) {
                throw cannotWrap(
                        wrapper,
                        member,
                        synced
                                ? "which is final and so cannot take a received value"
                                : "which is final and so has no writes to intercept",
                        synced
                                ? "remove 'final' or, for a collection, declare it as a SyncList, SyncSet or SyncMap"
                                : "remove 'final' or the annotation");
            } else if (type.fields.stream().anyMatch(f -> f.name.equals(member.name()) && f.value != null)) {
                throw cannotWrap(
                        wrapper,
                        member,
                        "a constant that the compiler copies into its readers",
                        "remove 'final', or give it its value in a constructor or an initialiser block");
            }
        } else if (member.is(Opcodes.ACC_ABSTRACT)) {
            throw cannotWrap(
                    wrapper,
                    member,
                    "which is abstract and so has no body",
                    "put it on each implementation: an override needs its own annotation");
        } else if (member.is(Opcodes.ACC_NATIVE)) {
            throw cannotWrap(wrapper, member, "which is native", "put it on a Java method that calls this one");
        } else if (member.parameters().stream().mapToInt(p -> p.getSize()).sum() > MOST_PARAMETER_SLOTS) {
            throw cannotWrap(
                    wrapper,
                    member,
                    "whose parameters leave no room under the JVM's limit of 255",
                    "pass some of them in an object");
        }
    }

    private static WeaveException cannotWrap(Wrapper wrapper, Member member, String reason, String fix) {
        return new WeaveException(wrapper.use() + " cannot wrap " + member + ", " + reason, fix);
    }

    private void checkParameters(Member member) {
        for (Use use : wrappers.usesIn(member.onParameters(), null)) {
            if (wrappers.isWrapper(use) && !isFromComponent(member, use)) {
                throw new WeaveException(
                        use + " is on a parameter of " + member + ", but parameters are not wrapped",
                        "put it on the method, or on the field that takes the value");
            }
        }
    }

    /** javac copies an annotation on a record's component to its field, and to its accessor unless that is written. */
    private boolean isOnComponent(Member member, Use use) {
        if (type.recordComponents == null
                || member.isStatic()
                || !member.parameters().isEmpty()) {
            return false;
        }
        List<Member> copies = Member.allOf(type)
                .filter(other ->
                        other.name().equals(member.name()) && other.parameters().isEmpty())
                .filter(other -> has(other, use))
                .toList();
        return copies.size() == 2 && locator.declarationsOf(copies.get(1)).isEmpty();
    }

    /** It also copies it to the parameter of the canonical constructor. */
    private boolean isFromComponent(Member method, Use use) {
        return type.recordComponents != null
                && method.name().equals("<init>")
                && method.descriptor()
                        .equals(type.recordComponents.stream()
                                .map(component -> component.descriptor)
                                .collect(Collectors.joining("", "(", ")V")))
                && Member.allOf(type).anyMatch(other -> other.parameters().isEmpty() && has(other, use));
    }

    private boolean has(Member member, Use use) {
        return wrappers.usesOn(member).stream().anyMatch(other -> other.type().equals(use.type()));
    }
}
