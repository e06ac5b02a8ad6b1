package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.TreeLayout;
import dev.scenewire.internal.stored.Names;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import java.util.Arrays;

/**
 * What a save says of the scene or of a prefab: its objects' names and their behaviours' classes.
 *
 * @param scene the scene that it is, or whose factory made it
 * @param prefab empty for the scene
 * @param classes by object, the numbers of its behaviours' classes
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Template(String scene, String prefab, int[] parents, String[] names, int[][] classes) {
    /** {@code classNumbers} has each type's number among the save's classes, or -1 where the save has none of it. */
    static void write(Output out, SavedLayout layout, int[] classNumbers) {
        TreeLayout tree = layout.tree;
        out.writeString(layout.scene);
        out.writeString(tree.name);
        out.writeCount(layout.names.length);
        for (int i = 0; i < layout.names.length; i++) {
            if (i > 0) {
                out.writeVarint(i - 1L - layout.parents[i]);
                out.writeString(layout.names[i]);
            }
            for (int c = tree.firstComponents[i]; c < tree.firstComponents[i + 1]; c++) {
                if (classNumbers[tree.types[c]] >= 0) {
                    out.writeVarint(classNumbers[tree.types[c]] + 1L);
                }
            }
            out.writeVarint(0);
        }
    }

    static Template read(Input in, int classCount) {
        String scene = Names.read(in);
        String prefab = Names.read(in);
        int size = in.readCount();
        if (size == 0) {
            throw Violation.malformed("a scene or a prefab has no object");
        }
        Template template = new Template(scene, prefab, new int[size], new String[size], new int[size][]);
        template.names[0] = prefab;
        int[] found = new int[1];
        for (int i = 0; i < size; i++) {
            if (i > 0) {
                template.parents[i] = i - 1 - in.readIndex(i, "the distance to an object's parent");
                template.names[i] = in.readString();
            }
            int count = 0;
            for (int code; (code = in.readIndex(classCount + 1, "a class's number")) != 0; count++) {
                found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                found[count] = code - 1;
            }
            template.classes[i] = Arrays.copyOf(found, count);
        }
        return template;
    }

    int size() {
        return names.length;
    }
}
