package lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OfflineLoadingTest {
    /** Uses all that works offline, with its own copy of every class. */
    public static final class Game implements Runnable {
        @Override
        public void run() {
            LabRoot root =
                    LabRoot.load(WorldSettings.defaults().withRethrow(true).withoutMemoryFile());
            try (World world = root.world()) {
                Hero hero = root.spawnHero(null, world.network().localPlayer(), made -> made.items.add("rope"));
                root.hero().target = hero;
                hero.drink(5);
                world.tick(1);
                world.preRender();
                hero.destroy();
                world.tick(1);
            }
        }
    }

    @Test
    void offlineWorldLoadsNoReplication() throws Exception {
        List<String> loaded = new ArrayList<>();
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
                    @Override
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        loaded.add(name);
                        return super.findClass(name);
                    }
                }) {
            ((Runnable) loader.loadClass(Game.class.getName()).getConstructor().newInstance()).run();
        }

        assertThat(loaded)
                .contains("dev.scenewire.internal.peer.OfflinePeer")
                .noneMatch(
                        name -> name.matches(
                                "dev\\.scenewire\\.internal\\.(replication|prediction|session|connection|interest|interpolation|replay|recording)\\..*"));
    }
}
