package dev.scenewire.generator;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, in a folder whose name has a space. */
abstract class ProjectTest {
    @TempDir
    Path temp;

    TestProject project;

    @BeforeEach
    void createProject() {
        project = new TestProject(temp.resolve("my game"));
    }
}
