package dev.scenewire.generator.internal.module.memory;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.scenewire.generator.form.Field;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.model.StartPhase;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.module.ModuleContext;
import dev.scenewire.generator.module.RootCode;
import dev.scenewire.generator.module.Tab;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Gives the root a memory that saves where the settings say. The path stays text, as it is for the player's machine. */
public final class MemoryModule implements GeneratorModule {
    private static final ClassName MEMORY = RuntimeTypes.api("Memory");

    /** What Linux takes, and well within what a class file takes as a string. */
    private static final int LONGEST_PATH = 4096;

    private String file = "";
    private boolean kept;

    @Override
    public Set<String> settingsKeys() {
        return Set.of("memory");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        kept = context.keeps("memory");
        Diagnostics diagnostics = context.diagnostics();
        Mapping memory = context.settings().get("memory").asMapping("'memory'", diagnostics);
        memory.allowKeys("'memory'", List.of("file"), diagnostics);
        Node setting = memory.get("file");
        file = setting.asOptionalText("'file'", diagnostics)
                .filter(path -> isFile(path, setting, diagnostics))
                .orElse(defaultFile(context));
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        if (!kept) {
            return;
        }
        root.addStartStep(StartPhase.MEMORY, "memory()");
        root.addMethod(MethodSpec.methodBuilder("memory")
                .addJavadoc("The world's ephemeral, synced and persistent values, by key.\n")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(MEMORY)
                .addStatement("return shareMemory($S)", file)
                .build());
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(new Tab("Memory", "Where the game saves its persistent keys on each player's machine."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        Field path = Field.text("file", "File")
                .whenAbsent(defaultFile(context))
                .help("From the game's working folder, or with ~/ from the player's home.");
        form.settings(Field.section("memory", "", path));
    }

    private static String defaultFile(ModuleContext context) {
        return "~/.scenewire/" + context.scene().packageName() + ".memory";
    }

    private static boolean isFile(String path, Node setting, Diagnostics diagnostics) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        String fix;
        if (path.length() > LONGEST_PATH) {
            fix = "keep it to " + LONGEST_PATH + " characters";
        } else if (path.chars().anyMatch(Character::isISOControl)) {
            fix = "take out the control character; write / between folders, as \\ starts an escape in \" \"";
        } else if (path.startsWith("~") && !path.startsWith("~/")) {
            fix = "start it with ~/ for the user's home, as in ~/saves/game.memory";
        } else if (name.isBlank() || name.equals(".") || name.equals("..")) {
            fix = "end it with the file's name, as in saves/game.memory";
        } else {
            return true;
        }
        setting.mismatch("'file'", "the path of a file", fix, diagnostics);
        return false;
    }
}
