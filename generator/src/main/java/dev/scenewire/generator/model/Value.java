package dev.scenewire.generator.model;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.yaml.Mapping;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a field is set to, already checked against the field's type. */
public sealed interface Value {
    /** The null value. */
    Value NULL = new Literal(null);

    /** Null, or a {@code Boolean}, {@code Long} (a {@code char} too), {@code Float}, {@code Double} or string. */
    record Literal(@Nullable Object value) implements Value {}

    /** An array's or collection's items, a record's components in order, or a map's keys and values in turn. */
    record Items(List<Value> items) implements Value {}

    /** The object at a path from the file's root or, where {@code component} is given, its component of that type. */
    record Reference(String path, @Nullable TypeInfo component, Place place) implements Value {}

    /** A reference that a module has resolved. */
    record Link(Element target) implements Value {}

    /** Values for a {@code @WirePool} field's own instance, unread until a module knows that instance's class. */
    record Overrides(Mapping fields) implements Value {}
}
