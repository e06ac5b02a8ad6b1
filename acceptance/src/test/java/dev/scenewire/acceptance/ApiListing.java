package dev.scenewire.acceptance;

import dev.scenewire.weaver.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * The documented API as text, from which class files without code can be made again. A release is kept in this form, so
 * that comparing with it needs no git history, no second build and no committed jar.
 *
 * <p>A line has a kind, a name, access flags in hexadecimal, a generic signature and two more columns. For a class those
 * are its superclass and interfaces; for a member, its descriptor and exceptions. An empty column is a dash.
 *
 * <p>Internal and package-private supertypes are left out, and their members are listed as the subclass's own.
 */
final class ApiListing {
    private static final String NONE = "-";
    private static final int VISIBLE = Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED;

    /** ASM keeps flags of its own above those of the class file. */
    private static final int FLAGS = 0xFFFF;

    private final Map<String, ClassNode> classes = new TreeMap<>();

    private ApiListing() {}

    static List<String> of(List<Path> folders) throws IOException {
        ApiListing listing = new ApiListing();
        for (Path folder : folders) {
            for (byte[] bytes : Folders.read(folder, ".class").values()) {
                ClassNode type = new ClassNode();
                new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
                listing.classes.put(type.name, type);
            }
        }
        return listing.classes.values().stream()
                .filter(type -> !listing.isHidden(type.name))
                .flatMap(listing::linesOf)
                .toList();
    }

    static byte[] toJar(List<String> lines) throws IOException {
        Map<String, ClassWriter> writers = new TreeMap<>();
        ClassWriter type = null;
        for (String line : lines) {
            String[] columns = line.strip().split(" ");
            String name = columns[1];
            int access = Integer.parseInt(columns[2], 16);
            String signature = columns[3].equals(NONE) ? null : columns[3];
            String[] names = columns[5].equals(NONE) ? null : columns[5].split(",");
            switch (columns[0]) {
                case "class" -> {
                    type = new ClassWriter(0);
                    writers.put(name, type);
                    type.visit(Opcodes.V17, access, name, signature, columns[4], names);
                    int dollar = name.lastIndexOf('$');
                    if (dollar > 0) {
                        type.visitInnerClass(name, name.substring(0, dollar), name.substring(dollar + 1), access);
                    }
                }
                case "field" -> type.visitField(access, name, columns[4], signature, null);
                case "method" -> type.visitMethod(access, name, columns[4], signature, names);
                default -> throw new IllegalArgumentException(line);
            }
        }
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            for (Map.Entry<String, ClassWriter> file : writers.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey() + ".class"));
                zip.write(file.getValue().toByteArray());
            }
        }
        return jar.toByteArray();
    }

    private boolean isHidden(String name) {
        ClassNode type = classes.get(name);
        return type != null
                && (isInternal(name)
                        || (accessOf(type) & VISIBLE) == 0
                        || (name.contains("$") && isHidden(name.substring(0, name.lastIndexOf('$')))));
    }

    private static boolean isInternal(String text) {
        return text.contains("/internal/");
    }

    /** A nested class's own flags do not say whether it is static or protected. */
    private static int accessOf(ClassNode type) {
        return type.innerClasses.stream()
                .filter(inner -> inner.name.equals(type.name))
                .map(inner -> inner.access)
                .findFirst()
                .orElse(type.access);
    }

    private Stream<String> linesOf(ClassNode type) {
        String superclass = type.superName;
        while (isHidden(superclass)) {
            superclass = classes.get(superclass).superName;
        }
        Set<String> interfaces = new TreeSet<>();
        Map<String, String> members = new TreeMap<>();
        List<ClassNode> declaring = new ArrayList<>(List.of(type));
        for (int i = 0; i < declaring.size(); i++) {
            ClassNode at = declaring.get(i);
            at.interfaces.stream().filter(name -> !isHidden(name)).forEach(interfaces::add);
            Stream.concat(Stream.of(at.superName), at.interfaces.stream())
                    .filter(this::isHidden)
                    .forEach(name -> declaring.add(classes.get(name)));
            at.fields.forEach(
                    field -> add(members, "field", field.name, field.access, field.signature, field.desc, List.of()));
            at.methods.stream()
                    .filter(method -> at == type || !method.name.equals("<init>"))
                    .forEach(method -> add(
                            members,
                            "method",
                            method.name,
                            method.access,
                            method.signature,
                            method.desc,
                            method.exceptions));
        }
        String head =
                line("class", type.name, accessOf(type), typeParametersOf(type, superclass), superclass, interfaces);
        return Stream.concat(Stream.of(head), members.values().stream());
    }

    /** The rest of a class's signature repeats its supertypes, hidden ones too. */
    private static String typeParametersOf(ClassNode type, String superclass) {
        if (type.signature == null || !type.signature.startsWith("<")) {
            return null;
        }
        int end = 1;
        for (int depth = 1; depth > 0; end++) {
            char next = type.signature.charAt(end);
            depth += next == '<' ? 1 : next == '>' ? -1 : 0;
        }
        return type.signature.substring(0, end) + "L" + superclass + ";";
    }

    /** What has a dollar in its name, or an internal type in its descriptor, is there for generated and woven code. */
    private static void add(
            Map<String, String> members,
            String kind,
            String name,
            int access,
            String signature,
            String descriptor,
            List<String> exceptions) {
        if ((access & VISIBLE) != 0
                && (access & Opcodes.ACC_SYNTHETIC) == 0
                && !name.contains("$")
                && !isInternal(descriptor)) {
            members.putIfAbsent(
                    kind + name + descriptor, "  " + line(kind, name, access, signature, descriptor, exceptions));
        }
    }

    private static String line(
            String kind, String name, int access, String signature, String type, Collection<String> names) {
        return String.join(
                " ",
                kind,
                name,
                Integer.toHexString(access & FLAGS),
                Objects.requireNonNullElse(signature, NONE),
                type,
                names.isEmpty() ? NONE : String.join(",", names));
    }
}
