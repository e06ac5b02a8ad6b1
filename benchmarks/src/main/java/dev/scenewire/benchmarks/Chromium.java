package dev.scenewire.benchmarks;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The browser on the PATH, without a window and off the network. */
final class Chromium {
    private Chromium() {}

    static boolean isInstalled() {
        return find("chromium").isPresent() && find("chromedriver").isPresent();
    }

    static ChromeDriver start() {
        if (!isInstalled()) {
            throw new IllegalStateException("This benchmark needs chromium and chromedriver on the PATH");
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("chromium").orElseThrow())
                .addArguments("--headless", "--window-size=1280,900", "--disable-gpu", "--disable-quic")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        File driver = find("chromedriver").orElseThrow();
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static Optional<File> find(String program) {
        return Stream.of(StringUtils.split(System.getenv().getOrDefault("PATH", ""), File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
