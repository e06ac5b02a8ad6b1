package dev.scenewire.weaver.internal;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.weaver.Sources;
import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Original;
import dev.scenewire.weaver.internal.classes.WeaveException;
import dev.scenewire.weaver.internal.emit.AccessSites;
import dev.scenewire.weaver.internal.emit.Chains;
import dev.scenewire.weaver.internal.emit.NewClasses;
import dev.scenewire.weaver.internal.emit.PlainReferences;
import dev.scenewire.weaver.internal.emit.RecordMethods;
import dev.scenewire.weaver.internal.emit.SaveCode;
import dev.scenewire.weaver.internal.emit.UnsyncedFields;
import dev.scenewire.weaver.internal.emit.UpdateLoops;
import dev.scenewire.weaver.internal.emit.WovenNames;
import dev.scenewire.weaver.internal.plan.Codecs;
import dev.scenewire.weaver.internal.plan.KeyPlanner;
import dev.scenewire.weaver.internal.plan.Locator;
import dev.scenewire.weaver.internal.plan.Plan;
import dev.scenewire.weaver.internal.plan.Planner;
import dev.scenewire.weaver.internal.plan.SavePlanner;
import dev.scenewire.weaver.internal.plan.SavedFields;
import dev.scenewire.weaver.internal.plan.UnmarkedOverrides;
import dev.scenewire.weaver.internal.plan.Wrappers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Applies every rewrite to one class at a time. */
public final class ClassWeaver {
    private final Hierarchy hierarchy;
    private final Sources sources;
    private final Consumer<Diagnostic> report;
    private final Wrappers wrappers;
    private final Codecs codecs;
    private final UnmarkedOverrides overrides;
    private final AccessSites sites;

    ClassWeaver(Hierarchy hierarchy, Sources sources, Consumer<Diagnostic> report) {
        this.hierarchy = hierarchy;
        this.sources = sources;
        this.report = report;
        wrappers = new Wrappers(hierarchy);
        codecs = new Codecs(hierarchy);
        overrides = new UnmarkedOverrides(hierarchy);
        sites = new AccessSites(hierarchy, wrappers);
    }

    /** Whether a library's class needs weaving and has had none. */
    public static boolean missedTheWeaver(ClassFile file, Hierarchy hierarchy) {
        if (Original.of(file.header()).isPresent() || WovenNames.occurIn(file.header())) {
            return false;
        }
        List<Diagnostic> errors = new ArrayList<>();
        ClassWeaver weaver = new ClassWeaver(hierarchy, element -> List.of(), errors::add);
        return weaver.weave(file, new NewClasses()).isPresent()
                || errors.stream().anyMatch(Diagnostic::isError);
    }

    /** The woven class, or nothing where it needs no change. The classes that it needs go to {@code output}. */
    Optional<byte[]> weave(ClassFile file, NewClasses output) {
        ClassNode header = file.header();
        if (WovenNames.occurIn(header)) {
            throw new WeaveException(
                    "it was woven before, and another tool has since dropped its original",
                    "compile again, from clean");
        }
        Locator locator = new Locator(sources, header, file::withCode);
        List<Plan> plans = new Planner(hierarchy, wrappers, codecs, locator, report).plan(header);
        SavedFields saved = new SavePlanner(hierarchy, codecs, locator, report).plan(header, plans);
        boolean behaviour = Marks.isBehaviour(header, hierarchy);
        boolean usesWrappedFields = file.fieldsUsed().stream().anyMatch(sites::isWrapped);
        if (plans.isEmpty()
                && !behaviour
                && !usesWrappedFields
                && !file.makesKeys()
                && !FieldSetters.areAskedFor(header)
                && !FieldWriters.occurIn(header)) {
            return Optional.empty();
        }

        ClassNode node = file.withCode();
        // Before any call is rewritten, as a key's type is read from the instructions around it.
        List<KeyPlanner.Key> keys =
                file.makesKeys() ? new KeyPlanner(hierarchy, codecs, locator, report).plan(header, node) : List.of();
        // The sites go first, because the code that the other steps add has to reach the fields themselves.
        boolean changed = usesWrappedFields && rewriteSites(node, locator);
        changed |= FieldSetters.addSetters(node);
        changed |= FieldWriters.replace(node);
        RecordMethods records = new RecordMethods(node);
        SaveCode saves = new SaveCode(node, records);
        changed |= saves.addCodecs(keys);
        if (behaviour) {
            overrides.check(header, locator, report);
            changed |= Subscribers.addInterfaces(node);
            changed |= UpdateLoops.add(node);
            changed |= UnsyncedFields.addList(node);
            changed |= PlainReferences.addClearing(node);
            changed |= saves.addFields(saved);
            changed |= Marks.addMark(node);
        }
        try {
            wrap(node, plans, records, output);
            return changed || !plans.isEmpty() ? Optional.of(write(node, file)) : Optional.empty();
        } catch (ClassTooLargeException tooLarge) {
            throw new WeaveException("it would pass the JVM's limit of 65,535 constants", "split the class");
        } catch (MethodTooLargeException tooLarge) {
            throw new WeaveException(
                    "the code for its annotations would pass the JVM's limit of 64 KB",
                    "give an annotation a shorter array, or move some @Sync fields to a superclass");
        }
    }

    private boolean rewriteSites(ClassNode node, Locator locator) {
        try {
            return sites.rewrite(node);
        } catch (WeaveException unreachable) {
            report.accept(Diagnostic.error(locator.placeOfClass(), unreachable.rule(), unreachable.fix()));
            return false;
        }
    }

    private void wrap(ClassNode node, List<Plan> plans, RecordMethods records, NewClasses output) {
        if (plans.isEmpty()) {
            return;
        } else if ((node.version & 0xFFFF) < Opcodes.V1_8) {
            throw new WeaveException("it has wrappers but is older than Java 8", "compile it for Java 8 or later");
        }
        new Chains(node, output).weave(plans, hierarchy, records);
        Set<String> seen = new HashSet<>();
        for (MethodNode method : node.methods) {
            if (!seen.add(method.name + method.desc)) {
                throw new WeaveException(
                        "its method " + Member.of(node, method) + " has a name that the weaver needs", "rename it");
            }
        }
    }

    /** New code comes with its own frames, so none is computed and no other class is read. */
    private static byte[] write(ClassNode node, ClassFile file) {
        node.visitAttribute(new Original(file.bytes()));
        node.visitAttribute(new WeaveFormat());
        ClassWriter writer = new ClassWriter(file.reader(), 0);
        List<MethodNode> methods = node.methods;
        node.methods = List.of();
        node.accept(writer);
        for (MethodNode method : methods) {
            // The compiler's code keeps its stack size. Only new code, which has none yet, needs the analysis.
            writer.setFlags(method.maxStack == 0 ? ClassWriter.COMPUTE_MAXS : 0);
            method.accept(writer);
        }
        return writer.toByteArray();
    }
}
