package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Access;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** One search for a callback or a hook. The nearest class with a fit wins, and in it the most specific overload. */
final class Callbacks {
    private final Hierarchy hierarchy;
    private final Member wrapped;
    private final Supplier<String> subject;
    private final List<Call> calls;
    private final String className;
    private final String methodName;

    private Callbacks(Hierarchy hierarchy, Member wrapped, Supplier<String> subject, String name, List<Call> calls) {
        this.hierarchy = hierarchy;
        this.wrapped = wrapped;
        this.subject = subject;
        this.calls = calls;
        int dot = name.lastIndexOf('.');
        className = name.substring(0, Math.max(0, dot));
        methodName = name.substring(dot + 1);
    }

    static Callee callbackOf(Wrapper wrapper, Member member, Hierarchy hierarchy) {
        Supplier<String> subject =
                () -> "the callback '" + wrapper.callback() + "' of " + wrapper.use() + " on " + member;
        List<Call> calls = List.of(Call.ofCallback(wrapper.kind(), member));
        return new Callbacks(hierarchy, member, subject, wrapper.callback(), calls).find();
    }

    static Callee hookOf(String name, Member field, Hierarchy hierarchy) {
        Supplier<String> subject = () -> "the hook '" + name + "' of @Change on " + field;
        return new Callbacks(hierarchy, field, subject, name, Call.ofHook(field)).find();
    }

    static Callee validatorOf(String name, Member field, Hierarchy hierarchy) {
        Supplier<String> subject =
                () -> "the validator '" + name + "' of " + NetworkNames.annotationOf(field) + " on " + field;
        return new Callbacks(hierarchy, field, subject, name, List.of(Call.ofValidator(field))).find();
    }

    private Callee find() {
        ClassNode start = className.isEmpty() ? wrapped.owner() : namedClass();
        List<Candidate> refused = new ArrayList<>();
        for (List<ClassNode> level : levelsFrom(start)) {
            List<Candidate> candidates = candidatesIn(level, start);
            List<Candidate> fitting = firstToFit(candidates);
            if (!fitting.isEmpty()) {
                return fitting.size() == 1 ? fitting.get(0).callee() : mostSpecific(fitting, start);
            }
            refused.addAll(candidates);
        }
        String reasons = refused.stream()
                .map(candidate ->
                        candidate + " " + obstacleTo(candidate.callee()).orElse("has other types"))
                .collect(Collectors.joining("; "));
        throw new WeaveException(
                subject.get() + (refused.isEmpty() ? " does not exist" : " does not fit: " + reasons),
                "declare " + needed() + " in " + JavaType.simpleName(start.name));
    }

    private List<Candidate> firstToFit(List<Candidate> candidates) {
        List<Candidate> fitting = new ArrayList<>();
        for (Call call : calls) {
            for (Candidate.Phase phase : Candidate.Phase.values()) {
                for (Candidate candidate : candidates) {
                    if (candidate.fits(call, phase)
                            && obstacleTo(candidate.callee()).isEmpty()) {
                        fitting.add(candidate);
                    }
                }
                if (!fitting.isEmpty()) {
                    return fitting;
                }
            }
        }
        return fitting;
    }

    /** A dot may separate packages or nested classes, so each reading is tried. */
    private ClassNode namedClass() {
        StringBuilder name = new StringBuilder(className.replace('.', '/'));
        Optional<ClassNode> found = hierarchy.find(name.toString());
        while (found.isEmpty() && name.lastIndexOf("/") >= 0) {
            name.setCharAt(name.lastIndexOf("/"), '$');
            found = hierarchy.find(name.toString());
        }
        return found.orElseThrow(() -> new WeaveException(
                subject.get() + " is in no class: there is no " + className,
                "give the class's full name, with its package, and declare " + needed() + " there"));
    }

    /** Each superclass by itself, then all interfaces together, since none of those is nearer than another. */
    private List<List<ClassNode>> levelsFrom(ClassNode start) {
        List<ClassNode> superclasses = hierarchy.superclasses(start);
        List<List<ClassNode>> levels =
                superclasses.stream().map(List::of).collect(Collectors.toCollection(ArrayList::new));
        levels.add(hierarchy.ancestry(start.name).stream()
                .filter(type -> !superclasses.contains(type))
                .toList());
        return levels;
    }

    private List<Candidate> candidatesIn(List<ClassNode> level, ClassNode start) {
        List<Candidate> candidates = new ArrayList<>();
        for (ClassNode type : level) {
            type.methods.stream()
                    .filter(method -> method.name.equals(methodName) && !methodName.startsWith("<"))
                    .map(method -> Member.of(type, method))
                    .filter(method -> !method.is(Opcodes.ACC_SYNTHETIC))
                    .forEach(method -> candidates.add(new Candidate(Callee.from(start, method), wrapped, hierarchy)));
        }
        return candidates;
    }

    private Optional<String> obstacleTo(Callee callee) {
        if (callee.method().equals(wrapped)) {
            return Optional.of("is the wrapped method itself, and would never return");
        } else if (mustBeStatic() && !callee.method().isStatic()) {
            return Optional.of("is not static");
        } else if (!Access.allows(wrapped.owner(), callee.via())) {
            return Optional.of("is in a class that is not public");
        } else if (!Access.allows(wrapped.owner(), callee.method(), hierarchy)) {
            return Optional.of("is not accessible from " + JavaType.simpleName(wrapped.owner().name));
        }
        return Optional.empty();
    }

    private Callee mostSpecific(List<Candidate> fitting, ClassNode start) {
        List<Candidate> best = fitting.stream()
                .filter(candidate -> fitting.stream().allMatch(candidate::isAsSpecificAs))
                .toList();
        // Interfaces may each declare the same method, and a virtual call finds the one that overrides the rest.
        boolean oneMethod = best.stream()
                        .map(Candidate::callee)
                        .map(callee -> callee.via().name + callee.method().descriptor())
                        .distinct()
                        .count()
                == 1;
        if (!oneMethod) {
            String rivals = fitting.stream().map(Candidate::toString).collect(Collectors.joining(" and "));
            throw new WeaveException(
                    subject.get() + " is ambiguous: " + rivals + " fit equally well",
                    "remove one, or declare " + needed() + " in " + JavaType.simpleName(start.name));
        }
        return best.get(0).callee();
    }

    private boolean mustBeStatic() {
        return !className.isEmpty() || wrapped.isStatic();
    }

    private String needed() {
        String modifiers = (className.isEmpty() ? "" : "public ") + (mustBeStatic() ? "static " : "");
        return calls.stream()
                .map(call -> "'" + modifiers + call.declaration(methodName) + "'")
                .collect(Collectors.joining(" or "));
    }
}
