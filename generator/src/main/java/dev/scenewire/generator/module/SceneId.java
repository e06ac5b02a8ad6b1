package dev.scenewire.generator.module;

import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;

/**
 * A linked scene.
 *
 * @param name the name under {@code scenes}, such as {@code arena}
 * @param packageName the package of generated code
 * @param file the scene's file
 */
public record SceneId(String name, String packageName, Place file) {
    /** A generated class of this scene: {@code ArenaRoot} for the suffix {@code Root}. */
    public ClassName className(String suffix) {
        return ClassName.get(packageName, Names.sanitize(name) + suffix);
    }
}
