package dev.scenewire.generator.wrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.weaver.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dwrap.seeds=500} runs more of them. */
class RandomProgramsTest {
    private static final int SEEDS = Integer.getInteger("wrap.seeds", 24);
    private static final int EDITS = 8;

    @TempDir
    Path temp;

    static LongStream seeds() {
        return LongStream.range(0, SEEDS);
    }

    static LongStream fewerSeeds() {
        return seeds().map(seed -> -1 - seed).limit(SEEDS / 6);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void wovenProgramDoesWhatTheModelSays(long seed) throws Exception {
        Program program = new Program(seed);
        Workspace module = write(program, "module").release(seed % 2 == 0 ? 8 : 17);
        assertThat(module.buildAndRun()).isEqualTo(Model.logOf(program));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("fewerSeeds")
    void incrementalBuildEqualsACleanOneAfterEveryEdit(long seed) throws Exception {
        Program program = new Program(seed);
        Workspace module = write(program, "module").build();
        for (int edit = 0; edit < EDITS; edit++) {
            Map<String, String> before = ProgramSources.of(program);
            program.edit();
            recompileWhatChanged(module, before, ProgramSources.of(program));
            Map<String, String> clean = write(program, "clean" + edit).build().output();
            for (int weave = 1; weave <= 2; weave++) {
                assertThat(module.weave()).isEmpty();
                assertThat(module.output()).as("edit %d, weave %d", edit, weave).isEqualTo(clean);
            }
        }
        assertThat(module.run()).isEqualTo(Model.logOf(program));
    }

    private Workspace write(Program program, String folder) throws Exception {
        Workspace module = new Workspace(temp.resolve(folder));
        for (Map.Entry<String, String> file : ProgramSources.of(program).entrySet()) {
            module.source(file.getKey(), file.getValue());
        }
        return module;
    }

    /** As a build tool does: it drops the classes that javac made of a changed file, and knows of no others. */
    private static void recompileWhatChanged(Workspace module, Map<String, String> before, Map<String, String> after)
            throws Exception {
        for (String name : before.keySet()) {
            if (!before.get(name).equals(after.get(name))) {
                Files.delete(module.fileOf(name));
                for (Path file : Folders.files(module.classes(), ".class")) {
                    if (Folders.relativeName(module.classes(), file).matches(name + "(\\$\\w+)?\\.class")) {
                        Files.delete(file);
                    }
                }
            }
        }
        List<Path> changed = new ArrayList<>();
        for (String name : after.keySet()) {
            if (!after.get(name).equals(before.get(name))) {
                changed.add(module.source(name, after.get(name)).fileOf(name));
            }
        }
        module.compile(changed);
    }
}
