package dev.scenewire.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.SceneLoadException;
import dev.scenewire.weaver.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What the build says of classes that the game never names, and of those that another version wove. */
class ClassPathTest extends ProjectTest {
    private static final String HERO = "public class Hero extends Behaviour { %s public int health = 100; }";
    private static final String SYNC = "@dev.scenewire.net.Sync";
    private static final String TRAP = "public class Trap { static void hit(game.Hero hero) {\nhero.health -= 30; } }";
    private static final String FORMAT = "dev.scenewire.WeaveFormat";

    @BeforeEach
    void buildHero() {
        project.source("Hero", HERO.formatted(SYNC)).build();
    }

    /** One class in a package of its own, compiled against the game with no weaving. */
    private Path compile(String packageName, String declaration, Path... more) throws IOException {
        String name = declaration.replaceFirst("(?s).*?class (\\w+).*", "$1");
        Path source = Files.writeString(temp.resolve(name + ".java"), "package " + packageName + "; " + declaration);
        List<Path> classPath = new ArrayList<>(project.classPath);
        classPath.add(project.project().classes());
        classPath.addAll(List.of(more));
        String path = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        Path classes = temp.resolve(packageName);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-cp", path, "-d", classes.toString(), source.toString()))
                .isZero();
        return classes;
    }

    private Path jar(Path classes) throws IOException {
        return jar(classes, "", UnaryOperator.identity());
    }

    private Path jar(Path classes, String prefix, UnaryOperator<byte[]> change) throws IOException {
        Path jar = project.folder.resolve(classes.getFileName() + ".jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> file :
                    Folders.read(classes, ".class").entrySet()) {
                zip.putNextEntry(new ZipEntry(prefix + file.getKey()));
                zip.write(change.apply(file.getValue()));
            }
        }
        return jar;
    }

    private static byte[] edited(byte[] bytes, Consumer<ClassNode> edit) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, 0);
        edit.accept(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    @Test
    void writeFromAJarThatTheGameNeverNamesFailsEveryVerbThatWeaves() throws IOException {
        project.classPath.add(jar(compile("traps", TRAP)));
        Map<String, String> before = project.withoutNotes();
        String error =
                "traps.jar: error: traps.Trap writes Hero.health at Trap.java:2 unwoven, which goes past the field's"
                        + " wrappers | build that library with the Scenewire plugin and its 'library' setting";
        assertThat(project.messages(Generator::check)).containsExactly(error);
        assertThat(project.problems()).containsExactly(error);
        assertThat(project.messages(Generator::afterCompile)).containsExactly(error);
        assertThat(project.messages(Generator::weaveLibrary)).containsExactly(error);
        assertThat(project.withoutNotes()).isEqualTo(before);
    }

    @Test
    void otherCompilersClassIsToldToCallJava() throws IOException {
        project.classPath.add(
                jar(compile("traps", TRAP), "", bytes -> edited(bytes, type -> type.sourceFile = "Trap.kt")));
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("writes Hero.health at Trap.kt:2", "have it call a Java method that writes the field");
    }

    @Test
    void writeIsFoundThroughASubclassInAnotherJar() throws IOException {
        Path knight = compile("knights", "public class Knight extends game.Hero {}");
        Path trap = compile("traps", TRAP.replace("game.Hero", "knights.Knight"), knight);
        project.classPath.addAll(List.of(jar(trap), jar(knight)));
        assertThat(project.problems()).singleElement().asString().contains("traps.Trap writes Hero.health");
    }

    @Test
    void classForALaterJavaOrAmongTheResourcesIsCheckedToo() throws IOException {
        Path trap = compile("traps", TRAP);
        project.classPath.add(jar(trap, "META-INF/versions/99/", bytes -> {
            bytes[7] = 120;
            return bytes;
        }));
        assertThat(project.problems()).singleElement().asString().startsWith("traps.jar: error: traps.Trap writes");
        project.classPath.remove(project.classPath.size() - 1);
        FileUtils.copyDirectory(
                trap.toFile(), project.folder.resolve("src/main/resources").toFile());
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("src/main/resources: error: traps.Trap writes");
    }

    @Test
    void libraryWhoseOnlyTieIsAWrapperOnItsOwnFieldIsFound() throws IOException {
        project.classPath.add(jar(compile("tanks", "public class Tank { @dev.scenewire.wrap.Change int fuel; }")));
        assertThat(project.problems())
                .singleElement()
                .asString()
                .contains("tanks.Tank is not woven, so the wrappers on Tank.fuel never run");
    }

    @Test
    void readsDamagedClassesAndHiddenCopiesAreNoError() throws IOException {
        Path reader = compile("bars", "public class Bar { static int of(game.Hero hero) { return hero.health; } }");
        Files.writeString(reader.resolve("bars/Junk.class"), "junk");
        Path hidden = compile("traps", TRAP);
        project.file("src/main/java/traps/Trap.java", "package traps; " + TRAP);
        project.classPath.addAll(List.of(jar(reader), jar(hidden)));
        assertThat(project.problems()).isEmpty();
    }

    @Test
    void warmBuildSeesAWrapperThatIsAddedUnderAWovenLibrary() throws IOException {
        project.source("Hero", HERO.formatted("")).build();
        TestProject library = new TestProject(temp.resolve("library"));
        library.classPath.add(project.project().classes());
        Path trap = compile("traps", TRAP.replace("class Trap", "class Trap extends dev.scenewire.Behaviour"));
        FileUtils.copyDirectory(trap.toFile(), library.project().classes().toFile());
        assertThat(library.messages(Generator::weaveLibrary)).isEmpty();
        project.classPath.add(jar(library.project().classes()));
        Generator warm = new Generator(project.project(), stage -> {});
        assertThat(warm.build().diagnostics()).isEmpty();

        project.source("Hero", HERO.formatted(SYNC));
        assertThat(warm.build().diagnostics()).singleElement().asString().contains("traps.Trap writes Hero.health");
        assertThat(warm.build().diagnostics()).hasSize(1);
    }

    @Test
    void unrelatedJarIsReadOnceAndAgainWhenItChanges() throws IOException {
        Path jar = jar(compile("traps", "public class Trap {}"));
        project.classPath.add(jar);
        project.build();

        // Reading a class from it would now fail, as its compressed data is damaged.
        FileTime written = Files.getLastModifiedTime(jar);
        byte[] bytes = Files.readAllBytes(jar);
        bytes[30 + "traps/Trap.class".length()] = -1;
        Files.setLastModifiedTime(Files.write(jar, bytes), written);
        assertThat(project.problems()).isEmpty();
        assertThat(project.delete("target/scenewire/jars").problems())
                .singleElement()
                .asString()
                .contains("traps.jar");

        jar(compile("traps", "public class Trap {}"));
        project.build();
        jar(compile("traps", TRAP));
        assertThat(project.problems()).singleElement().asString().contains("traps.Trap writes Hero.health");
    }

    /** As a weaver of this format would have left it. Format 1 wrote no number. */
    private static byte[] inFormat(int format, byte[] bytes) {
        if (!new String(bytes, StandardCharsets.ISO_8859_1).contains(FORMAT)) {
            return bytes;
        }
        return edited(bytes, type -> {
            type.attrs.removeIf(attribute -> attribute.type.equals(FORMAT));
            if (format > 1) {
                type.attrs.add(new Attribute(FORMAT) {
                    @Override
                    protected ByteVector write(ClassWriter writer, byte[] code, int length, int stack, int locals) {
                        return new ByteVector().putShort(format);
                    }
                });
            }
            type.methods.forEach(method -> restateFormat(method, format));
        });
    }

    private static void restateFormat(MethodNode method, int format) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.name.equals("scenewire$answer")) {
                method.instructions.remove(call.getPrevious());
                if (format > 1) {
                    method.instructions.insertBefore(call, new IntInsnNode(Opcodes.SIPUSH, format));
                } else {
                    call.desc = call.desc.replace("I)", ")");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 1000})
    void libraryOfAnotherVersionGetsOneMessageFromTheBuildAndFromTheLoad(int format) throws IOException {
        TestProject library = new TestProject(temp.resolve("library"))
                .file("src/main/scenewire/scenewire.yaml", "package: lamps\nscenes: [main]")
                .source("Lamp", "public class Lamp extends Behaviour { " + SYNC + " public int watts; }")
                .source("Post", "public class Post extends Behaviour {}")
                .build();
        project.classPath.add(jar(library.project().classes()));
        project.source("Torch", "public class Torch extends Lamp { void dim() { watts--; } }")
                .scene("objects: {A: {components: {Torch: }}}")
                .build();

        project.classPath.remove(project.classPath.size() - 1);
        Path other = temp.resolve("other");
        FileUtils.copyDirectory(library.project().classes().toFile(), other.toFile());
        project.classPath.add(jar(other, "", bytes -> inFormat(format, bytes)));
        assertThat(project.problems())
                .singleElement()
                .asString()
                .startsWith("other.jar: error: this library was woven by another version of Scenewire")
                .contains("| build the library again with this version");
        assertThatThrownBy(project::load)
                .isInstanceOf(SceneLoadException.class)
                .hasMessageStartingWith("game.Lamp was woven by another version of Scenewire");
    }

    @Test
    void ownClassesOfAnotherVersionAreWovenAgain() throws IOException {
        Map<String, String> fresh = project.withoutNotes();
        for (Path file : Folders.files(project.project().classes(), ".class")) {
            Files.write(file, inFormat(1, Files.readAllBytes(file)));
        }
        assertThat(project.withoutNotes()).isNotEqualTo(fresh);
        assertThat(project.messages(Generator::afterCompile)).isEmpty();
        assertThat(project.withoutNotes()).isEqualTo(fresh);
    }
}
