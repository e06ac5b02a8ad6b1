package dev.scenewire.generator.internal.module.pool;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Prefab;

/**
 * One entry under {@code pools}.
 *
 * @param position its place in the list
 * @param type its prefab's main component
 */
record Pooled(int position, TypeInfo type, Prefab prefab, Place place) {
    @Override
    public String toString() {
        return type.simpleName();
    }
}
