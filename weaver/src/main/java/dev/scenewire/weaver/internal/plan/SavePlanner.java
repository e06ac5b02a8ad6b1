package dev.scenewire.weaver.internal.plan;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import dev.scenewire.weaver.internal.classes.WeaveException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** Plans the saved fields of one class. The misuse of {@code @Saved}, and of what {@code @Sync} says of saves, ends here. */
public final class SavePlanner {
    private final Hierarchy hierarchy;
    private final Codecs codecs;
    private final Locator locator;
    private final Consumer<Diagnostic> report;
    private final Set<String> formerNames = new HashSet<>();

    public SavePlanner(Hierarchy hierarchy, Codecs codecs, Locator locator, Consumer<Diagnostic> report) {
        this.hierarchy = hierarchy;
        this.codecs = codecs;
        this.locator = locator;
        this.report = report;
    }

    /** A {@code @Sync} field that is not among the {@code plans} has had its error, and gets no second one. */
    public SavedFields plan(ClassNode type, List<Plan> plans) {
        try {
            FormerNames.savedOn(type).ifPresent(saved -> checkClass(type, saved));
        } catch (WeaveException misuse) {
            report.accept(Diagnostic.error(locator.placeOfClass(), misuse.rule(), misuse.fix()));
        }
        Set<String> planned = plans.stream()
                .filter(plan -> plan.syncedField().isPresent())
                .map(plan -> plan.member().name())
                .collect(Collectors.toSet());
        SavedFields result = new SavedFields(new ArrayList<>(), new ArrayList<>());
        type.fields.stream().map(field -> Member.of(type, field)).forEach(field -> {
            try {
                FormerNames.savedOn(field).ifPresent(saved -> planSaved(field, saved, result));
                if (planned.contains(field.name())) {
                    FormerNames.syncOn(field).ifPresent(sync -> planSynced(field, sync, result));
                }
            } catch (WeaveException misuse) {
                report.accept(Diagnostic.error(locator.placeOf(field), misuse.rule(), misuse.fix()));
            }
        });
        return result;
    }

    private void checkClass(ClassNode type, AnnotationNode saved) {
        String name = JavaType.simpleName(type.name);
        if (!isBehaviour(type)) {
            throw new WeaveException(
                    "@Saved is on " + name + ", which is no Behaviour",
                    "remove it, and mark the behaviour's field that holds the value");
        }
        checkRename(name, name.substring(name.lastIndexOf('.') + 1), saved, FormerNames.of(type), new HashSet<>());
    }

    private void planSaved(Member field, AnnotationNode saved, SavedFields result) {
        boolean component = "java/lang/Record".equals(field.owner().superName) && !field.isStatic();
        if (component || field.is(Opcodes.ACC_ENUM)) {
            checkRename(field, field.name(), saved, FormerNames.of(field), formerNames);
            checkConstant(field);
            return;
        }
        checkPlace(field);
        FormerNames.check(field, field.name(), FormerNames.of(field), formerNames);
        boolean moment = Annotations.isSet(saved, "moment");
        if (moment && !field.type().equals(Type.DOUBLE_TYPE)) {
            throw misuse(field, "is a 'moment', but is no double", "make it a double, as network().time() is");
        }
        WireType type = typeOf(field, Optional.empty());
        boolean container = type instanceof WireType.Array
                || (type instanceof WireType.Built built && built.owner().equals(NetworkNames.SAVED_TYPES));
        if (field.is(Opcodes.ACC_FINAL) && !container) {
            throw misuse(field, "is final, and so cannot take a saved value", "remove 'final'");
        }
        result.fields().add(new SavedFields.Field(field, type, false, moment));
    }

    private void checkPlace(Member field) {
        if (!isBehaviour(field.owner())) {
            throw misuse(field, "is in a class that is no Behaviour", "move it to a class that extends Behaviour");
        } else if (field.isStatic()) {
            throw misuse(field, "is static, and so belongs to no object", "remove 'static'");
        } else if (FormerNames.syncOn(field).isPresent()) {
            throw misuse(field, "has @Sync, which saves it already", "remove @Saved, and move any 'was' to @Sync");
        } else if (NetworkNames.isNetworked(field)) {
            throw misuse(field, "is a player's input, and players are not saved", "remove @Saved");
        }
    }

    /** Unlike a field, a constant is saved only where it is used, so a save cannot show which of two a name meant. */
    private static void checkConstant(Member field) {
        boolean reused = field.is(Opcodes.ACC_ENUM)
                && field.owner().fields.stream()
                        .anyMatch(other -> (other.access & Opcodes.ACC_ENUM) != 0
                                && FormerNames.of(field).contains(other.name));
        if (reused) {
            throw new WeaveException(
                    field + " was " + FormerNames.of(field) + ", but another constant has that name now",
                    "give the other constant a name that no save has");
        }
    }

    private static void checkRename(
            Object subject, String name, AnnotationNode saved, List<String> former, Set<String> taken) {
        if (former.isEmpty() || Annotations.isSet(saved, "moment")) {
            throw new WeaveException(
                    "@Saved is on " + subject + ", where it can only give former names",
                    "give it 'was' and nothing else, or remove it");
        }
        FormerNames.check(subject, name, former, taken);
    }

    private void planSynced(Member field, AnnotationNode sync, SavedFields result) {
        List<String> former = FormerNames.of(field);
        if (Annotations.element(sync, "saved", Boolean.class).orElse(true)) {
            FormerNames.check(field, field.name(), former, formerNames);
            Optional<Codecs.Codec> codec = SyncPlanner.chosenCodec(sync, hierarchy, codecs);
            result.fields().add(new SavedFields.Field(field, typeOf(field, codec), true, false));
        } else if (former.isEmpty()) {
            result.leftOut().add(field.name());
        } else {
            throw new WeaveException(
                    NetworkNames.describe(field) + " has 'was', but is not saved",
                    "remove 'was', and drop the former name in a Migration");
        }
    }

    private WireType typeOf(Member field, Optional<Codecs.Codec> codec) {
        WireTypes types = WireTypes.forSaving(hierarchy, codecs, field, codec, "the @Saved field " + field);
        JavaType declared = Signature.of(field).type();
        return NetworkNames.isSyncedCollection(field) ? types.ofCollection(declared, 0) : types.of(declared, 0);
    }

    private boolean isBehaviour(ClassNode type) {
        return hierarchy.isSubtype(type.name, NetworkNames.BEHAVIOUR);
    }

    private static WeaveException misuse(Member field, String rule, String fix) {
        return new WeaveException("the @Saved field " + field + " " + rule, fix);
    }
}
