package dev.scenewire.generator.internal.scene;

import static dev.scenewire.generator.report.Diagnostics.quote;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.internal.index.ProjectIndex;
import dev.scenewire.generator.report.Diagnostics;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Finds the fields that project files name, and reports those that they cannot set. */
public final class FieldLookup {
    private final ProjectIndex index;
    private final Diagnostics diagnostics;
    private final Map<TypeInfo, Map<String, FieldInfo>> settableFields = new HashMap<>();

    FieldLookup(ProjectIndex index, Diagnostics diagnostics) {
        this.index = index;
        this.diagnostics = diagnostics;
    }

    /** The fields that a scene can set, inherited ones first. */
    public Collection<FieldInfo> settableFields(TypeInfo type) {
        return settableFields.computeIfAbsent(type, this::collectSettable).values();
    }

    /** The field that a scene sets under this name. A subclass's field hides an inherited one. */
    public Optional<FieldInfo> field(TypeInfo type, String name, Place place) {
        Map<String, FieldInfo> settable = settableFields.computeIfAbsent(type, this::collectSettable);
        FieldInfo field = settable.get(name);
        if (field != null) {
            return Optional.of(field);
        }
        Optional<FieldInfo> closed = index.fields(type).stream()
                .filter(candidate ->
                        candidate.name().equals(name) && !candidate.owner().equals(RuntimeTypes.BEHAVIOUR))
                .reduce((inherited, nearer) -> nearer);
        if (closed.isPresent()) {
            reportClosed(closed.get(), place);
        } else if (name.equals("enabled") && index.isBehaviour(type)) {
            diagnostics.error(
                    place,
                    "a scene cannot set whether a behaviour is enabled",
                    "to start switched off, give the object 'active: false'");
        } else if (!index.isBroken()) {
            String rule = type + " has no field " + quote(name);
            diagnostics.unknown(place, rule, name, settable.keySet(), fixForUnknownField(type, settable.keySet()));
        }
        return Optional.empty();
    }

    private String fixForUnknownField(TypeInfo type, Collection<String> settable) {
        return index.fixForMissingAncestor(type)
                .orElse(
                        settable.isEmpty()
                                ? "add the field, and make it public or @Serialized"
                                : "a scene can set " + Diagnostics.list(settable));
    }

    private void reportClosed(FieldInfo field, Place place) {
        String rule = "a scene cannot set " + field + ": it is ";
        if (field.is(Modifier.STATIC)) {
            diagnostics.error(place, rule + "static", "remove 'static'");
        } else if (field.is(Modifier.FINAL)) {
            diagnostics.error(place, rule + "final", "remove 'final'");
        } else {
            // An annotation that does not resolve keeps the name that it was written with.
            String fix = field.annotations().stream()
                    .filter(name -> name.equals("Serialized") || name.equals("WirePool"))
                    .findFirst()
                    .map(name -> "import " + RuntimeTypes.api(name) + " in "
                            + field.place().file())
                    .orElse("mark it @Serialized");
            diagnostics.error(place, rule + "neither public nor @Serialized", fix);
        }
    }

    private Map<String, FieldInfo> collectSettable(TypeInfo type) {
        Map<String, FieldInfo> settable = new LinkedHashMap<>();
        for (FieldInfo field : index.fields(type)) {
            boolean open = field.is(Modifier.PUBLIC)
                    || field.isPooled()
                    || field.annotations().contains(RuntimeTypes.SERIALIZED);
            if (open && !field.is(Modifier.STATIC) && !field.is(Modifier.FINAL)) {
                settable.put(field.name(), field);
            }
        }
        return settable;
    }
}
