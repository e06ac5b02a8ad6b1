package dev.scenewire.generator.internal.module.scaffold;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.generator.index.RuntimeTypes;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The static methods by which a root is loaded offline, hosts or joins. */
final class EntryPoints {
    private static final ClassName SETTINGS = RuntimeTypes.api("WorldSettings");
    private static final ClassName NETWORK = ClassName.get("dev.scenewire.net", "NetworkSettings");
    private static final ClassName TRANSPORT = ClassName.get("dev.scenewire.net", "Transport");

    private EntryPoints() {}

    static List<MethodSpec> of(ClassName root) {
        List<MethodSpec> methods = new ArrayList<>();
        methods.add(entry(root, "load", "Builds, wires and starts the scene in a new world.")
                .addStatement("return load($T.defaults())", SETTINGS)
                .build());
        methods.add(entry(root, "load", "Builds, wires and starts the scene in a new world with these settings.")
                .addParameter(SETTINGS, "settings")
                .addStatement("return openWorld(SCENE, settings, $T.offline())", Internals.ROLE)
                .build());
        methods.addAll(online(root, "host", "host", "Loads the scene and listens for clients"));
        methods.addAll(online(root, "join", "client", "Loads the scene and joins a host as the world ticks"));
        return methods;
    }

    private static List<MethodSpec> online(ClassName root, String name, String role, String summary) {
        return List.of(
                entry(root, name, summary + ".")
                        .addParameter(TRANSPORT, "transport")
                        .addStatement("return $L(transport, $T.defaults())", name, NETWORK)
                        .build(),
                entry(root, name, summary + ", with these network settings.")
                        .addParameter(TRANSPORT, "transport")
                        .addParameter(NETWORK, "network")
                        .addStatement("return $L(transport, network, $T.defaults())", name, SETTINGS)
                        .build(),
                entry(root, name, summary + ", with these network and world settings.")
                        .addParameter(TRANSPORT, "transport")
                        .addParameter(NETWORK, "network")
                        .addParameter(SETTINGS, "settings")
                        .addStatement(
                                "return openWorld(SCENE, settings, $T.$L(transport, network))", Internals.ROLE, role)
                        .build());
    }

    private static MethodSpec.Builder entry(ClassName root, String name, String summary) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(summary + "\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(root);
    }
}
