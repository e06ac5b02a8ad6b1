package dev.scenewire.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starts the Configure window as a user does. The configure module tests what it then does. */
@Timeout(value = 400, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ConfigureIT {
    @TempDir
    Path temp;

    @Test
    void commandShowsAnOutsideModuleAndSaysWhenItsPortIsTaken() throws Exception {
        Shell shell = new Shell(temp).withArena();
        String module =
                Shell.CHECKOUT.resolve("examples/assets-module/target/classes").toString();
        try (Window window = Window.start(shell.command("configure", "--port", "0", "--no-open", "-cp", module))) {
            window.assertShows(
                    "createPickupsRareGem(parent), spawnPickupsRareGem(parent, owner, setup)",
                    "Folders whose files become enum constants.");
            Shell.Result second = shell.scenewire(
                    "configure", "--no-open", "--port=" + window.address().getPort());
            assertThat(second.status()).isOne();
            assertThat(second.err()).matches("Cannot listen on port \\d+ .*; give another, or 0 for any\n");
        }
        assertThat(shell.folder.resolve("target")).doesNotExist();
    }

    @Test
    void browserIsStartedWithoutTheToken() throws Exception {
        Shell shell = new Shell(temp);
        for (String opener : new String[] {"bin/xdg-open", "bin/open"}) {
            shell.write(opener, "#!/bin/sh\necho \"$1\" > opening && mv opening opened\n");
        }
        try (Window window =
                Window.start(shell.line("chmod +x bin/* && PATH=$PWD/bin:$PATH exec scenewire configure"))) {
            while (!Files.exists(shell.folder.resolve("opened"))) {
                Thread.sleep(20);
            }
            assertThat(shell.read("opened"))
                    .startsWith("http://" + window.address().getAuthority() + "/open?")
                    .doesNotContain(window.address().getQuery().replace("token=", ""));
            window.assertShows("\"setUp\":false");
        }
    }

    @Test
    void mavenHasTheVerb() throws Exception {
        Shell shell = Installed.shell(temp);
        shell.ok("scenewire init --build maven");
        try (Window window = Window.start(shell.line("exec mvn -B scenewire:configure -Dscenewire.noOpen"))) {
            window.assertShows("\"root\":\"", "\"problems\":[]");
        }
    }
}
