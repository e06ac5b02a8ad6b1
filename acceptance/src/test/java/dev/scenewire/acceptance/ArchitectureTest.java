package dev.scenewire.acceptance;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.net.LaggyTransport;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds what ARCHITECTURE.md says. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.scenewire", "com.example");

    private static final DescribedPredicate<JavaClass> RUNTIME = resideInAnyPackage(
            "dev.scenewire",
            "dev.scenewire.wrap",
            "dev.scenewire.net",
            "dev.scenewire.server..",
            "dev.scenewire.internal..");
    private static final DescribedPredicate<JavaClass> SERVER = resideInAPackage("dev.scenewire.server..");
    private static final DescribedPredicate<JavaClass> PLATFORM = resideInAPackage("dev.scenewire.internal.platform");
    private static final DescribedPredicate<JavaClass> NETTY = resideInAPackage("dev.scenewire.netty..");
    private static final DescribedPredicate<JavaClass> TESTKIT = resideInAPackage("dev.scenewire.test");
    private static final DescribedPredicate<JavaClass> WEAVER =
            resideInAnyPackage("dev.scenewire.weaver..", "dev.scenewire.diagnostic");
    private static final DescribedPredicate<JavaClass> GENERATOR = resideInAPackage("dev.scenewire.generator..");
    private static final DescribedPredicate<JavaClass> CONFIGURE = resideInAPackage("dev.scenewire.configure..");
    private static final DescribedPredicate<JavaClass> JDK = resideInAnyPackage("java..", "org.jspecify..");
    private static final String MODULES = "dev.scenewire.generator.internal.module..";
    private static final int MOST_CLASSES_IN_A_PACKAGE = 25;

    @Test
    void runtimeUsesOnlyTheJdkAndSlf4j() {
        classes()
                .that(RUNTIME)
                .should()
                .onlyDependOnClassesThat(RUNTIME.or(JDK).or(resideInAPackage("org.slf4j")))
                .check(CODE);
    }

    @Test
    void runtimeAndGeneratedCodeUseNoReflection() {
        noClasses()
                .that(RUNTIME.or(resideInAPackage("com.example.arena")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "java.lang.invoke..", "sun..", "jdk.internal..")
                .orShould()
                .callMethodWhere(
                        target(owner(type(Class.class)))
                                .and(
                                        target(
                                                nameMatching(
                                                        "forName|newInstance|getEnumConstants|get(Declared)?(Method|Field|Constructor|Annotation)s?"))))
                .check(CODE);
    }

    /** The one exception is where worlds that name the same save file find each other. */
    @Test
    void runtimeHasNoMutableStaticsButTheOpenSaves() {
        fields().that()
                .areDeclaredInClassesThat(RUNTIME)
                .and()
                .doNotHaveFullName("dev.scenewire.internal.save.OpenSaves.BY_FILE")
                .and()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .andShould()
                .haveRawType(DescribedPredicate.describe(
                        "a primitive, String or enum",
                        (JavaClass held) -> held.isPrimitive() || held.isEnum() || held.isEquivalentTo(String.class)))
                .check(CODE);
    }

    /** A browser build replaces the platform. The server runs only on a JVM, and a {@code Path} or a game's stage may be passed along. */
    @Test
    void runtimeReachesTheMachineOnlyThroughThePlatform() {

        noClasses()
                .that(RUNTIME.or(TESTKIT).and(DescribedPredicate.not(PLATFORM.or(SERVER))))
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage(
                                        "java.net..",
                                        "java.nio.file..",
                                        "java.nio.channels..",
                                        "java.time..",
                                        "java.util.concurrent..")
                                .and(DescribedPredicate.not(type(Path.class).or(type(CompletionStage.class))))
                                .or(
                                        nameMatching(
                                                "java\\.(lang\\.(Thread.*|Runtime)|security\\.SecureRandom|io\\.(RandomAccess)?File.*)")))
                .orShould()
                .accessTargetWhere(JavaAccess.Predicates.targetOwner(type(Path.class)))
                .orShould()
                .accessTargetWhere(
                        JavaAccess.Predicates.target(nameMatching("nanoTime|currentTimeMillis|getResource(AsStream)?"))
                                .and(JavaAccess.Predicates.targetOwner(JDK)))
                .check(CODE);
    }

    /** Replication takes its time from the tick, so the test kit can run it at any speed. */
    @Test
    void replicationKnowsNoClock() {
        noClasses()
                .that(resideInAnyPackage("dev.scenewire.net", "dev.scenewire.internal..")
                        .and(DescribedPredicate.not(PLATFORM.or(internal("save", "lag"))))
                        .or(TESTKIT))
                .should()
                .callMethodWhere(target(nameMatching("nanoTime|currentTimeMillis")))
                .orShould()
                .dependOnClassesThat()
                .haveFullyQualifiedName("dev.scenewire.internal.platform.Stopwatch")
                .check(CODE);
    }

    /** The laggy transport reads the clock as a socket does, so the rest may see it only as a transport. */
    @Test
    void addedLagStaysBehindTheTransport() {
        DescribedPredicate<JavaClass> lag = internal("lag").or(type(LaggyTransport.class));
        noClasses()
                .that(RUNTIME.or(TESTKIT).and(DescribedPredicate.not(lag)))
                .should()
                .dependOnClassesThat(lag)
                .check(CODE);
        classes()
                .that(lag)
                .should()
                .onlyDependOnClassesThat(
                        lag.or(JDK).or(PLATFORM).or(nameMatching("dev\\.scenewire\\.net\\.(Transport|Disconnect).*")))
                .check(CODE);
    }

    @Test
    void platformUsesOnlyTheJdk() {
        classes()
                .that(PLATFORM)
                .should()
                .onlyDependOnClassesThat(PLATFORM.or(JDK))
                .check(CODE);
    }

    /** For netty and the server the public package is a slice too, so nothing internal uses their public types. */
    @ParameterizedTest
    @ValueSource(strings = {"netty", "server", "internal"})
    void packagesFormNoCycle(String name) {
        slices().matching("dev.scenewire.(**)")
                .should()
                .beFreeOfCycles()
                .check(CODE.that(resideInAPackage("dev.scenewire." + name + "..")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"netty", "server", "internal"})
    void packagesAreSmall(String name) {
        Map<String, Long> sizes = CODE.that(resideInAPackage("dev.scenewire." + name + "..")).stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));

        assertThat(sizes)
                .isNotEmpty()
                .allSatisfy((pack, size) -> assertThat(size).as(pack).isLessThanOrEqualTo(MOST_CLASSES_IN_A_PACKAGE));
    }

    @Test
    void sessionsKnowNoScene() {
        noClasses()
                .that(internal("session..", "connection..", "player.."))
                .should()
                .dependOnClassesThat(internal("schema..", "world..", "sync..")
                        .or(type(SceneObject.class))
                        .or(type(Behaviour.class)))
                .check(CODE);
    }

    @Test
    void neitherSideOfReplicationUsesTheOther() {
        slices().matching("dev.scenewire.internal.replication.(*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void neitherSideOfPredictionUsesTheOther() {
        slices().matching("dev.scenewire.internal.prediction.(*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void publicTypesReachTheNetworkOnlyThroughThePeer() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.scenewire", "dev.scenewire.net")
                .should()
                .dependOnClassesThat(internal(
                        "prediction..",
                        "replication..",
                        "session..",
                        "connection..",
                        "interest..",
                        "interpolation..",
                        "authority..",
                        "sync.."))
                .check(CODE);
    }

    @Test
    void onlyTheClassesThatAssembleAPeerSeeAllItsParts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.scenewire.internal.peer")
                .and()
                .haveNameNotMatching(".*\\.(Authority|HostReplication|ClientReplication|ClientPrediction)")
                .should()
                .dependOnClassesThat()
                .haveSimpleName("PeerParts")
                .check(CODE);
    }

    private static DescribedPredicate<JavaClass> internal(String... packages) {
        return resideInAnyPackage(Stream.of(packages)
                .map(name -> "dev.scenewire.internal." + name)
                .toArray(String[]::new));
    }

    @Test
    void transportsKnowNoGame() {
        classes()
                .that(NETTY)
                .should()
                .onlyDependOnClassesThat(NETTY.or(JDK)
                        .or(resideInAnyPackage("io.netty..", "org.slf4j", "org.wildfly.security.."))
                        .or(resideInAnyPackage("javax.net.ssl", "javax.crypto..", "javax.security.auth.x500"))
                        .or(nameMatching("dev\\.scenewire\\.net\\.(Transport|Disconnect).*"))
                        .or(nameMatching("dev\\.scenewire\\.internal\\.(address\\..*|log\\.LogLimiter)")))
                .check(CODE);
    }

    @Test
    void worldsKnowNoServer() {
        noClasses()
                .that(RUNTIME.and(DescribedPredicate.not(SERVER)))
                .should()
                .dependOnClassesThat(SERVER)
                .check(CODE);
    }

    @Test
    void micrometerBindingAndGdxCodecsUseOnlyPublicApi() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.scenewire.micrometer", "dev.scenewire.gdx")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.scenewire..internal..")
                .check(CODE);
    }

    @Test
    void testKitUsesOnlyTheRuntime() {
        classes()
                .that(TESTKIT)
                .should()
                .onlyDependOnClassesThat(TESTKIT.or(RUNTIME).or(JDK))
                .check(CODE);
    }

    @Test
    void weaverUsesOnlyAsm() {
        classes()
                .that(WEAVER)
                .should()
                .onlyDependOnClassesThat(WEAVER.or(JDK).or(resideInAPackage("org.objectweb.asm..")))
                .check(CODE);
    }

    @Test
    void generatorKnowsNeitherTheRuntimeNorItsCallers() {
        noClasses()
                .that(GENERATOR)
                .should()
                .dependOnClassesThat(RUNTIME.or(resideInAnyPackage(
                                "dev.scenewire.cli", "dev.scenewire.maven", "dev.scenewire.gradle.."))
                        .or(CONFIGURE))
                .check(CODE);
    }

    @Test
    void commandAndPluginsUseOnlyPublicBuildApi() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.scenewire.cli", "dev.scenewire.maven", "dev.scenewire.gradle..")
                .should()
                .dependOnClassesThat(
                        RUNTIME.or(GENERATOR.or(WEAVER).or(CONFIGURE).and(resideInAPackage("..internal.."))))
                .check(CODE);
    }

    @Test
    void windowSeesTheGeneratorOnlyThroughItsInspector() {
        noClasses()
                .that(CONFIGURE)
                .should()
                .dependOnClassesThat(RUNTIME.or(GENERATOR
                        .or(WEAVER)
                        .and(resideInAPackage("..internal.."))
                        .and(DescribedPredicate.not(resideInAPackage("..internal.inspect")))))
                .check(CODE);
    }

    @Test
    void generatorNamesNoModule() {
        noClasses()
                .that()
                .resideOutsideOfPackage(MODULES)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(MODULES)
                .check(CODE);
    }

    @Test
    void modulesUseOnlyWhatAnOutsideAuthorHas() {
        noClasses()
                .that()
                .resideInAPackage(MODULES)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.scenewire..internal..")
                        .and(DescribedPredicate.not(resideInAPackage(MODULES))))
                .check(CODE);
        slices().matching("dev.scenewire.generator.internal.module.(*)")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void exampleModuleUsesOnlyPublicApi() {
        noClasses()
                .that()
                .resideInAPackage("com.example.assets")
                .should()
                .dependOnClassesThat(RUNTIME.or(resideInAPackage("dev.scenewire..internal..")))
                .check(CODE);
    }

    @Test
    void exampleGameUsesNothingOfTheBuild() {
        noClasses()
                .that()
                .resideInAPackage("com.example.arena")
                .should()
                .dependOnClassesThat(GENERATOR.or(WEAVER))
                .check(CODE);
    }
}
