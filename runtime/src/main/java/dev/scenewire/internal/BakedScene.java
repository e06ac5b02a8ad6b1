package dev.scenewire.internal;

import dev.scenewire.SceneLoadException;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.SceneContent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A checked scene resource, paired with the generated code that it was baked for. See docs/baked-format.md. */
public final class BakedScene implements SceneContent {
    private static final int MAGIC = 0x53434e57;
    private static final int VERSION = 1;
    private static final int CHECKED_FROM = 12;
    private static final int HEADER_SIZE = 20;
    private static final String REBUILD = "Build the project again.";

    private record Span(int start, int end) {}

    private final String resource;
    private final byte[] bytes;
    private final Wiring[] wiring;
    private final String[] strings;
    private final int partSize;
    private final String[] typeNames;
    private final String[] fieldNames;
    private final Span scene;
    private final Map<String, Span> prefabs = new HashMap<>();
    private final Map<String, TreeLayout> decodedPrefabs = new HashMap<>();
    private final Map<String, SavedLayout> savedPrefabs = new HashMap<>();
    private @Nullable SavedLayout savedScene;

    private BakedScene(String resource, byte[] bytes, long fingerprint, Wiring[] wiring) {
        this.resource = resource;
        this.bytes = bytes;
        this.wiring = wiring;
        checkHeader(fingerprint);
        SceneInput input = new SceneInput(this, bytes, HEADER_SIZE, bytes.length);
        strings = new String[input.readCount()];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = input.readUtf8();
        }
        partSize = input.readIndex(Integer.MAX_VALUE);
        typeNames = readNames(input);
        fieldNames = readNames(input);
        if ((long) partSize * wiring.length < Math.max(typeNames.length, fieldNames.length)) {
            throw damaged("it names more types or fields than the generated code has");
        }
        scene = readSpan(input);
        for (int left = input.readCount(); left > 0; left--) {
            prefabs.put(input.readName(), readSpan(input));
        }
    }

    /** Reads a resource through {@code anchor}, then checks it and that its behaviours are woven. */
    public static BakedScene load(Class<?> anchor, String resource, long fingerprint, Wiring... wiring) {
        for (Wiring part : wiring) {
            WovenBehaviour.scenewire$check(part);
        }
        try {
            byte[] bytes = Platform.readResource(anchor, resource);
            if (bytes == null) {
                throw new SceneLoadException(
                        "The baked scene " + resource + " is not on the class path. Build with 'scenewire build' or"
                                + " 'mvn process-classes', and ship it with the classes.",
                        null);
            }
            return new BakedScene(resource, bytes, fingerprint, wiring);
        } catch (IOException failure) {
            throw new SceneLoadException("The baked scene " + resource + " cannot be read: " + failure, failure);
        }
    }

    /** The scene's own tree. */
    public TreeLayout decodeScene() {
        return decode("", scene);
    }

    @Override
    public String name() {
        return resource.substring(resource.lastIndexOf('/') + 1, resource.lastIndexOf('.'));
    }

    @Override
    public ByteBuffer content() {
        return ByteBuffer.wrap(bytes, HEADER_SIZE, bytes.length - HEADER_SIZE);
    }

    @Override
    public void describeTo(Catalog catalog) {
        for (Wiring part : wiring) {
            part.describe(catalog);
        }
    }

    /** The tree of a factory's prefab, or null if no factory has it. */
    public @Nullable TreeLayout prefab(String name) {
        TreeLayout layout = decodedPrefabs.get(name);
        Span span = layout == null ? prefabs.get(name) : null;
        if (span != null) {
            layout = decode(name, span);
            decodedPrefabs.put(name, layout);
        }
        return layout;
    }

    /** The scene's objects as saves know them. */
    public SavedLayout savedScene() {
        if (savedScene == null) {
            savedScene = new SavedLayout(name(), decodeScene(), typeNames, fieldNames);
        }
        return savedScene;
    }

    /** The same for a factory's prefab, or null if no factory has it. */
    public @Nullable SavedLayout savedPrefab(String prefab) {
        TreeLayout tree = prefab(prefab);
        return tree == null
                ? null
                : savedPrefabs.computeIfAbsent(prefab, unused -> new SavedLayout(name(), tree, typeNames, fieldNames));
    }

    /** How many types of component there are. */
    public int types() {
        return typeNames.length;
    }

    /** Makes a component, for the object {@code name} under {@code parent}. */
    public Object create(int type, SceneObject parent, String name) {
        try {
            return partOf(type).create(type);
        } catch (OutOfMemoryError fatal) {
            throw fatal;
        } catch (Throwable failure) {
            String path = parent.path().isEmpty() ? name : parent.path() + "/" + name;
            throw new SceneLoadException("Cannot make " + typeNames[type] + " on " + path + ": " + failure, failure);
        }
    }

    /** Reads a field's number and its value, and stores the value in a component of one of these objects. */
    public void set(SceneInput input, Object component, SceneObject[] objects) {
        int field = input.readIndex(fieldNames.length);
        try {
            partOf(field).set(field, component, input);
        } catch (SceneLoadException explained) {
            throw explained;
        } catch (NoSuchMethodError | UnsatisfiedLinkError missingMember) {
            boolean wiringIsWoven = missingMember instanceof NoSuchMethodError;
            Object culprit = wiringIsWoven ? component : partOf(field);
            throw WovenBehaviour.notWoven(culprit.getClass(), missingMember);
        } catch (RuntimeException | LinkageError | StackOverflowError failure) {
            SceneObject owner = Arrays.stream(objects)
                    .filter(object -> object.components().stream().anyMatch(each -> each == component))
                    .findFirst()
                    .orElse(objects[0]);
            throw new SceneLoadException("Cannot set " + fieldNames[field] + " on " + owner + ": " + failure, failure);
        }
    }

    /** The error for a resource that makes no sense. */
    public SceneLoadException damaged(String why) {
        return new SceneLoadException("The baked scene " + resource + " is damaged: " + why + ". " + REBUILD, null);
    }

    String[] strings() {
        return strings;
    }

    private TreeLayout decode(String name, Span span) {
        return new TreeLayout(name, new SceneInput(this, bytes, span.start, span.end), typeNames.length);
    }

    /** Most games have one part, and are spared the division. */
    private Wiring partOf(int number) {
        return wiring[number < partSize ? 0 : number / partSize];
    }

    private void checkHeader(long fingerprint) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < HEADER_SIZE || header.getInt() != MAGIC) {
            throw damaged("it does not start as a baked scene does");
        }
        int version = header.getInt();
        if (version != VERSION) {
            throw new SceneLoadException(
                    "The baked scene " + resource + " has format " + version + ", and this runtime reads format "
                            + VERSION + ". Use one version of Scenewire to build and to run.",
                    null);
        }
        CRC32 checksum = new CRC32();
        checksum.update(bytes, CHECKED_FROM, bytes.length - CHECKED_FROM);
        if (header.getInt() != (int) checksum.getValue()) {
            throw damaged("its checksum does not match");
        }
        if (header.getLong() != fingerprint) {
            throw new SceneLoadException(
                    "The baked scene " + resource + " and its root class come from different builds. " + REBUILD, null);
        }
    }

    private static String[] readNames(SceneInput input) {
        String[] names = new String[input.readCount()];
        for (int i = 0; i < names.length; i++) {
            names[i] = input.readName();
        }
        return names;
    }

    private static Span readSpan(SceneInput input) {
        int length = input.readCount();
        int start = input.skip(length);
        return new Span(start, start + length);
    }
}
