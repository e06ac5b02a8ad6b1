package dev.scenewire.configure;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.Tab;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A module of which the window knows nothing. */
public class CreditsModule implements GeneratorModule {
    private final Map<String, Place> names = new HashMap<>();

    @Override
    public Set<String> sceneKeys() {
        return Set.of("credits");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        context.sceneFile()
                .get("credits")
                .asMapping("'credits'", context.diagnostics())
                .entries()
                .forEach(entry -> names.put(entry.name(), entry.key().place()));
    }

    @Override
    public Map<String, Place> exposedNames() {
        return names;
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Credits", "Who made the game."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Field who = Field.entry(
                "Studio", Field.text("studio", "Studio"), Field.list("teams", "Teams", Field.group("", "Team")));
        form.scene(Field.map("credits", "Credits", Field.text("", "Role"), who));
    }
}
