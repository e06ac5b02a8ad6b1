package dev.scenewire.configure;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty project, and a page to open it in. */
abstract class InBrowser {
    @RegisterExtension
    final Page page = new Page();

    Game game;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        game = new Game(folder);
    }
}
