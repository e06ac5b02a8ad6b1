package dev.scenewire.generator.module;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Form;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * A module's entries by the name of their accessor, in file order and with repeated names numbered.
 *
 * @param <E> what the module keeps for an entry
 */
public final class Accessors<E> {
    /** An entry, where it is written, and the name that it would like. */
    public record Request<E>(String name, Place place, E entry) {}

    private final Map<String, Request<E>> named = new LinkedHashMap<>();
    private final Map<String, Request<E>> granted = new LinkedHashMap<>();

    /** Names all of a module's entries. */
    public void addAll(List<Request<E>> requests) {
        List<String> names =
                Names.deduplicate(requests.stream().map(Request::name).toList());
        for (int i = 0; i < names.size(); i++) {
            named.put(names.get(i), requests.get(i));
            granted.put(names.get(i), requests.get(i));
        }
    }

    /** Drops the entries that tree-shaking removes. The others keep their numbers. */
    public void shake(ModuleContext context) {
        granted.keySet().removeIf(name -> !context.keeps(name));
    }

    /** For {@link GeneratorModule#exposedNames}. */
    public Map<String, Place> places() {
        Map<String, Place> places = new LinkedHashMap<>();
        granted.forEach((name, request) -> places.put(name, request.place));
        return places;
    }

    /** For {@link GeneratorModule#excludeNames}. */
    public void exclude(Set<String> names) {
        granted.keySet().removeAll(names);
    }

    /** The entries that still have a name. */
    public Map<String, E> entries() {
        Map<String, E> entries = new LinkedHashMap<>();
        granted.forEach((name, request) -> entries.put(name, request.entry));
        return entries;
    }

    /** For {@link GeneratorModule#form}: shows each entry's signature, also where it has been dropped. */
    public void preview(Form form, BiFunction<String, E, String> signature) {
        named.forEach((name, request) -> form.accessor(request.place, name, signature.apply(name, request.entry)));
    }
}
