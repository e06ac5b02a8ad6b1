package dev.scenewire.weaver.internal.rollback;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.plan.Locator;
import dev.scenewire.weaver.internal.plan.NetworkNames;
import dev.scenewire.weaver.internal.rollback.ChangeFinder.Change;
import dev.scenewire.weaver.internal.rollback.ChangeFinder.Kind;
import dev.scenewire.weaver.internal.rollback.ChangeFinder.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Decides which of the changes that {@code onSimulate} makes in a replay are mistakes, and words the warnings. */
public final class RollbackCheck {
    private static final String SYNC = "Ldev/scenewire/net/Sync;";
    private static final String OTHER_FIXES = ", restore it in onRollback(), or change it only if isHost() or"
            + " !network().isReplaying(); if it need not roll back, declare it transient";

    private final Hierarchy hierarchy;
    private final Sources sources;
    private final Function<String, Optional<ClassNode>> withCode;

    /** {@code compiled} reads a class by its internal name, with the code that the compiler gave it. */
    public RollbackCheck(Hierarchy hierarchy, Sources sources, Function<String, Optional<ClassNode>> compiled) {
        this.hierarchy = hierarchy;
        this.sources = sources;
        Map<String, Optional<ClassNode>> read = new HashMap<>();
        withCode = name -> read.computeIfAbsent(name, compiled);
    }

    /** Checks all the module's classes, because an edit of one class's code can bring a warning in its subclass. */
    public List<Diagnostic> warnings() {
        Set<String> extended =
                hierarchy.own().stream().map(type -> type.superName).collect(Collectors.toSet());
        return hierarchy.own().stream()
                // An abstract class is checked as part of its subclasses, which may restore its fields.
                .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0 || !extended.contains(type.name))
                .flatMap(type -> warningsOf(type).stream())
                .distinct()
                .sorted(Comparator.comparing(Diagnostic::place).thenComparing(Diagnostic::rule))
                .toList();
    }

    private List<Diagnostic> warningsOf(ClassNode type) {
        try {
            BehaviourClass behaviour = new BehaviourClass(type.name, hierarchy, withCode);
            Optional<Member> simulate = hierarchy.isSubtype(type.name, BehaviourClass.BEHAVIOUR)
                    ? behaviour.hook("onSimulate", "(F)V")
                    : Optional.empty();
            return simulate.isEmpty() ? List.of() : check(behaviour, simulate.get());
        } catch (WeaveException | AnalyzerException unreadable) {
            // Weaving reports a class that cannot be read, and the JVM refuses code that does not verify.
            return List.of();
        }
    }

    private List<Diagnostic> check(BehaviourClass behaviour, Member simulate) throws AnalyzerException {
        Set<Member> restored = restoredFields(behaviour);
        Set<Member> reported = new HashSet<>();
        List<Diagnostic> warnings = new ArrayList<>();
        for (Change change : new ChangeFinder(behaviour, hierarchy, new Value.Flag(true)).changesOf(simulate)) {
            Site site = change.site();
            if (site != null
                    && isMistake(change)
                    && !restored.contains(change.field())
                    && reported.add(change.field())) {
                warnings.add(Diagnostic.warning(placeOf(site), ruleOf(change), fixOf(change)));
            }
        }
        return warnings;
    }

    private Set<Member> restoredFields(BehaviourClass behaviour) throws AnalyzerException {
        Optional<Member> hook = behaviour.hook("onRollback", "()V");
        if (hook.isEmpty()) {
            return Set.of();
        }
        return new ChangeFinder(behaviour, hierarchy, Value.unknown())
                .changesOf(hook.get()).stream().map(Change::field).collect(Collectors.toSet());
    }

    private static boolean isMistake(Change change) {
        Member field = change.field();
        if (change.kind() == Kind.PASSED_ON || field.is(Opcodes.ACC_TRANSIENT) || NetworkNames.isSimulated(field)) {
            return false;
        }
        // A client's write of the host's field does nothing, but only a synced collection can refuse a change in place.
        boolean hosts = NetworkNames.isNetworked(field) && !isFromOwner(field);
        return !(hosts && (change.kind() == Kind.ASSIGNED || NetworkNames.isSyncedCollection(field)));
    }

    private static String ruleOf(Change change) {
        String what = change.kind() == Kind.ASSIGNED ? "" : "the contents of ";
        return "onSimulate changes " + what + change.field()
                + ", which a rollback does not restore, so a replay changes it again";
    }

    private static String fixOf(Change change) {
        Member field = change.field();
        if (change.kind() != Kind.ASSIGNED || field.isStatic()) {
            return "keep that state in @Sync(predict = true) fields" + OTHER_FIXES;
        }
        return (isFromOwner(field)
                        ? "replace 'from = From.OWNER' with 'predict = true'"
                        : "mark it @Sync(predict = true)")
                + OTHER_FIXES;
    }

    private static boolean isFromOwner(Member field) {
        return Annotations.find(field.invisible(), SYNC)
                .flatMap(sync -> Annotations.constant(sync, "from"))
                .filter("OWNER"::equals)
                .isPresent();
    }

    private Place placeOf(Site site) {
        ClassNode type = site.type();
        Place place = new Locator(sources, type, () -> withCode.apply(type.name).orElseThrow()).placeOfClass();
        for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return place.at(number.line, 0);
            }
        }
        return place;
    }
}
