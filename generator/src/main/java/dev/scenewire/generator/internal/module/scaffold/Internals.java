package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;

/** The part of the runtime that only generated code uses. */
final class Internals {
    static final ClassName CATALOG = ClassName.get("dev.scenewire.internal.schema", "Catalog");
    static final ClassName ROLE = ClassName.get("dev.scenewire.internal.peer", "Role");
    static final ClassName BAKED_SCENE = named("BakedScene");
    static final ClassName SCENE_BOUND = named("SceneBound");
    static final ClassName FIELD_WRITER = named("FieldWriter");
    static final ClassName LOADED_SCENE = named("LoadedScene");
    static final ClassName SCENE_INPUT = named("SceneInput");
    static final ClassName WOVEN_BEHAVIOUR = named("WovenBehaviour");
    static final ClassName WIRING = named("Wiring");

    /** Users may compile with every warning as an error, and cannot edit generated code. */
    static final AnnotationSpec NO_WARNINGS = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember("value", "{$S, $S, $S, $S, $S}", "cast", "deprecation", "rawtypes", "removal", "unchecked")
            .build();

    private Internals() {}

    private static ClassName named(String simpleName) {
        return ClassName.get("dev.scenewire.internal", simpleName);
    }
}
