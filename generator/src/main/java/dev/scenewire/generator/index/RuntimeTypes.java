package dev.scenewire.generator.index;

import com.palantir.javapoet.ClassName;

/** Names from the runtime, on which the generator does not depend. */
public final class RuntimeTypes {
    public static final String BEHAVIOUR = "dev.scenewire.Behaviour";
    public static final String SERIALIZED = "dev.scenewire.Serialized";
    public static final String WIRE_POOL = "dev.scenewire.WirePool";
    public static final ClassName SCENE_OBJECT = api("SceneObject");

    private RuntimeTypes() {}

    /** A class of the runtime's own package. */
    public static ClassName api(String simpleName) {
        return ClassName.get("dev.scenewire", simpleName);
    }
}
