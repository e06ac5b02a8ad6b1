package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares the documented API with the last release's, through japicmp. A break of sources or binaries passes only where
 * the changelog names it under "Upgrade steps": a member as {@code World.tick}, a constructor as {@code new World}, and a
 * change to a class itself as {@code World}, each in backticks.
 */
class ApiTest {
    private static final Path RELEASED = Path.of("src/test/api/released.txt");
    private static final Pattern STEPS = Pattern.compile("(?ms)^(#+) Upgrade steps\\h*$(.*?)(?=^(?!\\1#)#+ |\\z)");
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    @TempDir
    Path temp;

    @Test
    void everyBreakSinceTheReleaseHasItsUpgradeStep() throws IOException {
        String changelog = Files.readString(Shell.CHECKOUT.resolve("CHANGELOG.md"));
        assertThat(breaksWithoutAStep(Files.readAllLines(RELEASED), listingOf(Shell.CHECKOUT), changelog))
                .as("what CHANGELOG.md has to name in backticks under 'Upgrade steps'")
                .isEmpty();
    }

    /** For a release: {@code -Dapi.record=FOLDER}, with the absolute path of its built checkout. */
    @Test
    @EnabledIfSystemProperty(named = "api.record", matches = ".+")
    void recordARelease() throws IOException {
        List<String> listing = listingOf(Path.of(System.getProperty("api.record")));
        assertThat(listing).isNotEmpty();
        Files.writeString(RELEASED, String.join("\n", listing) + "\n");
    }

    @Test
    void removalFromTheRealApiIsFound() throws IOException {
        List<String> now = new ArrayList<>(listingOf(Shell.CHECKOUT));
        assertThat(now.removeIf(line -> line.startsWith("  method onPlayerJoined ")))
                .isTrue();
        assertThat(breaksWithoutAStep(Files.readAllLines(RELEASED), now, ""))
                .containsEntry("Behaviour.onPlayerJoined", Set.of("METHOD_REMOVED"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { public void f() {} }               | class A {}                                      | A.f
            class A { protected int x; }                 | class A { protected long x; }                   | A.x
            class A { public A(int x) {} }               | class A { A(int x) {} }                         | new A
            class A {}                                   | final class A {}                                | A
            class A { public class B { public int x; } } | class A {}                                      | A.B
            class A { public static class B {} }         | class A { static class B {} }                   | A.B
            class A<T> {}                                | class A<T, U> {}                                | A
            interface A {}                               | interface A { void f(); }                       | A.f
            enum A { X, Y }                              | enum A { X }                                    | A.Y
            class A { public void f() {} }               | class A { public void f() throws Exception {} } | A.f
            class A { public List<Long> x; }             | class A { public List<Byte> x; }                | A.x
            class A extends Base {}                      | class A {}                                      | A.inherited
            class A extends Base {}                      | class A { public void inherited() {} }          |
            class A { void f() {} }                      | class A { public void g() {} }                  |
            interface A {}                               | interface A { default void f() {} }             |
            class A { public void f(Base base) {} }      | class A {}                                      |
            """)
    void breakFailsUntilItIsNamedUnderUpgradeSteps(String before, String after, String name) throws IOException {
        List<String> released = compile("before", before);
        List<String> now = compile("after", after);
        String elsewhere =
                "## Changes\n`%1$s`\n## Upgrade steps\n`%1$sx`, `%1$s.other`, `Not%1$s`, %1$s\n## Fixes\n`%1$s`";
        assertThat(breaksWithoutAStep(released, now, elsewhere.formatted(name)).keySet())
                .isEqualTo(name == null ? Set.of() : Set.of(name));
        assertThat(breaksWithoutAStep(released, now, "## Upgrade steps\n### Code\n- Replace `" + name + "()`."))
                .isEmpty();
    }

    private List<String> compile(String folder, String declaration) throws IOException {
        Path classes = Files.createDirectories(temp.resolve(folder));
        Path api = Files.writeString(
                classes.resolve("A.java"), "package p; import java.util.*; import p.internal.*; public " + declaration);
        Path base = Files.writeString(
                classes.resolve("Base.java"), "package p.internal; public class Base { public void inherited() {} }");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-proc:none",
                                "-d",
                                classes.toString(),
                                api.toString(),
                                base.toString()))
                .isZero();
        return ApiListing.of(List.of(classes));
    }

    /** Of the modules that ship with Javadoc. */
    private static List<String> listingOf(Path checkout) throws IOException {
        List<Path> folders = new ArrayList<>();
        try (Stream<Path> modules = Files.list(checkout)) {
            for (Path module : modules.toList()) {
                Path pom = module.resolve("pom.xml");
                if (Files.exists(pom) && Files.readString(pom).contains("<unshipped>false")) {
                    assertThat(module.resolve("target/classes")).isDirectory();
                    folders.add(module.resolve("target/classes"));
                }
            }
        }
        return ApiListing.of(folders);
    }

    /** Each broken class or member, with japicmp's words for what happened to it. */
    private static Map<String, Set<String>> breaksWithoutAStep(
            List<String> released, List<String> now, String changelog) throws IOException {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        // Some classes extend Gradle's and Maven's, which are not on this class path.
        options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
        Map<String, Set<String>> breaks = new TreeMap<>();
        new JarArchiveComparator(options)
                .compare(
                        new JApiCmpArchive(ApiListing.toJar(released), "1", "released"),
                        new JApiCmpArchive(ApiListing.toJar(now), "2", "now"))
                .forEach(type -> addBreaks(type, breaks));
        String named = STEPS.matcher(changelog)
                .results()
                .flatMap(section -> CODE.matcher(section.group(2)).results())
                .map(code -> code.group(1))
                .collect(Collectors.joining("\n"));
        breaks.keySet()
                .removeIf(name -> Pattern.compile("\\b" + Pattern.quote(name) + "(?![\\w.])")
                        .matcher(named)
                        .find());
        return breaks;
    }

    private static void addBreaks(JApiClass type, Map<String, Set<String>> breaks) {
        String name = type.getFullyQualifiedName().replaceFirst(".*\\.", "").replace('$', '.');
        if (type.getChangeStatus() == JApiChangeStatus.NEW) {
            return;
        }
        add(name, type, breaks);
        if (type.getChangeStatus() != JApiChangeStatus.REMOVED) {
            add(name, type.getSuperclass(), breaks);
            type.getInterfaces().forEach(implemented -> add(name, implemented, breaks));
            type.getConstructors().forEach(constructor -> add("new " + name, constructor, breaks));
            type.getMethods().forEach(method -> add(name + "." + method.getName(), method, breaks));
            type.getFields().forEach(field -> add(name + "." + field.getName(), field, breaks));
        }
    }

    private static void add(String name, JApiCompatibility element, Map<String, Set<String>> breaks) {
        element.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> breaks.computeIfAbsent(name, unused -> new TreeSet<>())
                        .add(change.getType().name()));
    }
}
