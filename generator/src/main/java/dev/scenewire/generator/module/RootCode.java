package dev.scenewire.generator.module;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.generator.model.StartPhase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * What modules add to a scene's root. Statements run in the root, where {@code scene} gives the lists that modules have
 * exported from the model: {@code scene.get(list, type)} its one member, {@code scene.fill(list, array)} all of them.
 */
public final class RootCode {
    private final NameAllocator fieldNames = new NameAllocator();
    private final List<FieldSpec> fields = new ArrayList<>();
    private final List<MethodSpec> methods = new ArrayList<>();
    private final List<CodeBlock> bindings = new ArrayList<>();
    private final Map<StartPhase, List<CodeBlock>> startSteps = new EnumMap<>(StartPhase.class);
    private final List<TypeSpec> classes = new ArrayList<>();
    private final List<TypeSpec> projectClasses = new ArrayList<>();

    /** Adds a private field and returns its name, which is {@code suggestion} unless that is taken. */
    public String addField(TypeName type, String suggestion) {
        String name = fieldNames.newName(suggestion);
        fields.add(FieldSpec.builder(type, name, Modifier.PRIVATE).build());
        return name;
    }

    /** Adds a method. */
    public void addMethod(MethodSpec method) {
        methods.add(method);
    }

    /** Adds a statement that runs once every object exists, before anything starts. */
    public void addBinding(String format, Object... arguments) {
        bindings.add(CodeBlock.of(format, arguments));
    }

    /** Adds a statement that runs in a phase, after that phase's behaviours have started. */
    public void addStartStep(StartPhase phase, String format, Object... arguments) {
        startSteps.computeIfAbsent(phase, unused -> new ArrayList<>()).add(CodeBlock.of(format, arguments));
    }

    /** Adds a top-level class to the project's package. */
    public void addClass(TypeSpec type) {
        classes.add(type);
    }

    /** Adds a top-level class that comes from the settings. Every scene may add the same one, and it is written once. */
    public void addProjectClass(TypeSpec type) {
        projectClasses.add(type);
    }

    /** The fields so far. */
    public List<FieldSpec> fields() {
        return List.copyOf(fields);
    }

    /** The methods so far. */
    public List<MethodSpec> methods() {
        return List.copyOf(methods);
    }

    /** The binding statements so far. */
    public List<CodeBlock> bindings() {
        return List.copyOf(bindings);
    }

    /** One phase's statements so far. */
    public List<CodeBlock> startSteps(StartPhase phase) {
        return List.copyOf(startSteps.getOrDefault(phase, List.of()));
    }

    /** The top-level classes so far. */
    public List<TypeSpec> classes() {
        return List.copyOf(classes);
    }

    /** The classes so far that scenes share. */
    public List<TypeSpec> projectClasses() {
        return List.copyOf(projectClasses);
    }
}
