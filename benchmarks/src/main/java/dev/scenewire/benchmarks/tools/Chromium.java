package dev.scenewire.benchmarks.tools;

import dev.scenewire.benchmarks.measure.Programs;
import java.io.File;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The browser on the PATH, without a window and off the network. */
final class Chromium {
    private Chromium() {}

    static ChromeDriver start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(require("chromium"))
                .addArguments("--headless", "--window-size=1280,900", "--disable-gpu", "--disable-quic")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        File driver = require("chromedriver");
        return new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
    }

    private static File require(String program) {
        return Programs.find(program)
                .orElseThrow(() -> new IllegalStateException("This benchmark needs " + program + " on the PATH"));
    }
}
