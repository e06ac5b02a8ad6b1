package dev.scenewire.generator.internal.module.scaffold;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.module.ModuleContext;
import java.util.Optional;

/** Refuses to bake a scene that the compiled classes could not load. */
final class CompiledCheck {
    private CompiledCheck() {}

    static void run(ModuleContext context, WiringTable table, TypeIndex compiled) {
        if (compiled.find(context.scene().className("Root").reflectionName()).isEmpty()) {
            report(context, context.scene().file(), "this scene's root");
            return;
        }
        for (TypeInfo type : table.types()) {
            if (compiled.find(type.name()).isEmpty()) {
                report(context, type.place(), type.toString());
            }
        }
        TypeIndex sources = context.index();
        table.types().stream()
                .flatMap(type -> sources.supertypes(type).stream())
                .distinct()
                .map(sources::find)
                .flatMap(Optional::stream)
                .filter(sources::missedTheWeaver)
                .forEach(type -> context.diagnostics()
                        .error(
                                context.scene().file(),
                                "this scene uses " + type.qualifiedName()
                                        + ", whose library was built without the weaver",
                                "build that library with the Scenewire plugin and its 'library' setting"));
        for (WiringTable.Target target : table.fields()) {
            FieldInfo field = target.field();
            boolean missing = compiled.find(field.owner())
                    .filter(owner -> owner.fields().stream().noneMatch(field::isSameAs))
                    .isPresent();
            // A pooled field that is missing has been warned of and left out.
            if (missing && !field.isPooled()) {
                report(context, field.place(), field.toString());
            }
        }
    }

    private static void report(ModuleContext context, Place place, String what) {
        context.diagnostics().error(place, what + " is not among the compiled classes", "compile again, from clean");
    }
}
