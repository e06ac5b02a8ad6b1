package dev.scenewire.generator;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.yaml.Mapping;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** An outside module, found by ServiceLoader, which does what the scene's {@code script} section tells it. */
public final class ScriptedModule implements GeneratorModule {
    private final Map<String, String> script = new HashMap<>();
    private final Map<String, Place> claims = new HashMap<>();

    @Override
    public Set<String> sceneKeys() {
        return Set.of("script");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        for (Mapping.Entry entry : context.sceneFile()
                .get("script")
                .asMapping("script", context.diagnostics())
                .entries()) {
            script.put(
                    entry.name(),
                    entry.value().asText("step", context.diagnostics()).orElseThrow());
        }
        if (script.containsKey("throw")) {
            throw new IllegalStateException(script.get("throw"));
        }
        if (script.containsKey("claim")) {
            claims.put(script.get("claim"), context.sceneFile().place());
        }
    }

    @Override
    public Map<String, Place> exposedNames() {
        return claims;
    }

    @Override
    public int namePrecedence() {
        return Integer.parseInt(script.getOrDefault("precedence", "5"));
    }

    @Override
    public void excludeNames(Set<String> names) {
        claims.keySet().removeAll(names);
    }

    @Override
    public Set<Path> watchedFiles() {
        return script.containsKey("watch") ? Set.of(Path.of(script.get("watch"))) : Set.of();
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        claims.keySet()
                .forEach(name -> root.addMethod(MethodSpec.methodBuilder(name)
                        .addModifiers(Modifier.PUBLIC)
                        .returns(int.class)
                        .addStatement("return 42")
                        .build()));
        if (script.containsKey("late") && !Trace.lines().isEmpty()) {
            root.addClass(TypeSpec.classBuilder(script.get("late")).build());
        }
    }

    @Override
    public boolean afterFilesStable(ModuleContext context, TypeIndex compiled) {
        if (script.containsKey("late") || script.containsKey("restless")) {
            Trace.add("stable");
            return compiled.find("game." + script.get("late")).isEmpty();
        }
        return false;
    }
}
