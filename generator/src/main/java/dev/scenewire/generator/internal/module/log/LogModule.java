package dev.scenewire.generator.internal.module.log;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.apache.commons.lang3.StringUtils;

/** Gives the root a log with the settings' prefix and switches. */
public final class LogModule implements GeneratorModule {
    private static final ClassName LOG = RuntimeTypes.api("Log");
    private static final List<String> LEVELS = List.of("info", "warning", "error");

    private record Switch(String side, String level) {}

    private final List<Switch> switchedOff = new ArrayList<>();
    private String prefix = "";
    private boolean kept;

    @Override
    public Set<String> settingsKeys() {
        return Set.of("log");
    }

    @Override
    public void loadConfig(ModuleContext context) {
        kept = context.keeps("log", "logInfo", "logWarning", "logError");
        Diagnostics diagnostics = context.diagnostics();
        Mapping log = context.settings().get("log").asMapping("'log'", diagnostics);
        log.allowKeys("'log'", List.of("prefix", "game", "framework"), diagnostics);
        prefix = log.get("prefix").asOptionalText("'prefix'", diagnostics).orElse("");
        for (String side : List.of("game", "framework")) {
            Mapping switches = log.get(side).asMapping("'" + side + "'", diagnostics);
            switches.allowKeys("'" + side + "'", LEVELS, diagnostics);
            for (String level : LEVELS) {
                if (!switches.get(level).asBoolean("'" + level + "'", true, diagnostics)) {
                    switchedOff.add(new Switch(side.toUpperCase(Locale.ROOT), level.toUpperCase(Locale.ROOT)));
                }
            }
        }
    }

    @Override
    public void generateCode(ModuleContext context, RootCode root) {
        if (!kept) {
            return;
        }
        String field = root.addField(LOG, "log");
        root.addStartStep(StartPhase.LOG, "this.$N = new $T($S)", field, LOG, prefix);
        for (Switch off : switchedOff) {
            root.addStartStep(
                    StartPhase.LOG,
                    "this.$N.setEnabled($T.Side.$L, $T.Level.$L, false)",
                    field,
                    LOG,
                    off.side,
                    LOG,
                    off.level);
        }
        root.addStartStep(StartPhase.LOG, "log()");
        root.addMethod(MethodSpec.methodBuilder("log")
                .addJavadoc("The log, whose switches can change at run time.\n")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(LOG)
                .addStatement("return shareLog($N)", field)
                .build());
    }

    @Override
    public Optional<Tab> tab() {
        return Optional.of(
                new Tab("Log", "What the log prints when the game starts. Code can change the switches later."));
    }

    @Override
    public void form(ModuleContext context, Form form) {
        form.settings(Field.section(
                "log",
                "",
                Field.text("prefix", "Prefix").help("Starts each line."),
                switches("game", "Your game"),
                switches("framework", "Scenewire")));
    }

    private static Field switches(String side, String label) {
        return Field.section(
                side,
                label,
                LEVELS.stream()
                        .map(level -> Field.toggle(level, StringUtils.capitalize(level), true))
                        .toArray(Field[]::new));
    }
}
