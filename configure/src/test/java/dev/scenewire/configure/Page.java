package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** The window in real Chromium, used by what a person sees. A test fails if the page logs an error of its own. */
final class Page implements AfterEachCallback {
    private static ChromeDriver shared;

    ChromeDriver driver;
    private ConfigureWindow window;

    void open(Game game) throws IOException {
        driver = chromium();
        window = new ConfigureWindow(game.project(), 0);
        driver.get(window.address().toString());
        settle();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (window != null) {
            List<String> errors = driver.manage().logs().get("browser").getAll().stream()
                    .map(LogEntry::getMessage)
                    .filter(message -> !message.contains("/api/"))
                    .toList();
            driver.get("about:blank");
            window.close();
            assertThat(errors).isEmpty();
        }
    }

    static ConditionFactory soon() {
        return Awaitility.await()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(15))
                .atMost(Duration.ofSeconds(30));
    }

    Page settle() {
        soon().until(() ->
                !driver.findElements(By.cssSelector("#window[aria-busy=false]")).isEmpty());
        return this;
    }

    Page tab(String label) {
        return click(find("//*[@role='tab'][span[1]='%s']", label));
    }

    /** The button with these words or this label, in the dialog if one is open. */
    Page press(String label) {
        String scope = texts("dialog[open]").isEmpty() ? "//*[@id='window']" : "//dialog";
        return click(find(scope + "//button[normalize-space()='%1$s' or @aria-label='%1$s']", label));
    }

    Page row(String title) {
        return click(rowOf(title));
    }

    WebElement rowOf(String title) {
        return find("//*[contains(@class, 'row')][div/div[@class='title']='%s']", title);
    }

    WebElement field(String label) {
        return find("//*[@id=//label[.='%1$s']/@for or (self::textarea and @aria-label='%1$s')]", label);
    }

    Page click(WebElement element) {
        element.click();
        return settle();
    }

    Page fill(String label, String text) {
        field(label).sendKeys(Keys.chord(Keys.CONTROL, "a"), text.isEmpty() ? Keys.DELETE : text);
        return settle();
    }

    Page choose(String label, String option) {
        return click(field(label)).answer(option);
    }

    /** Types into the open dialog. */
    Page answer(String text) {
        assertThat(texts("dialog[open]")).hasSize(1);
        return keys(text, Keys.ENTER);
    }

    /** What the open picker offers. It is then dismissed. */
    List<String> options() {
        List<String> options = texts("dialog[open] .value");
        keys(Keys.ESCAPE);
        return options;
    }

    /** Goes to whatever has the focus. */
    Page keys(CharSequence... keys) {
        for (CharSequence key : keys) {
            new Actions(driver).sendKeys(key).perform();
            settle();
        }
        return this;
    }

    Page with(Keys modifier, CharSequence key) {
        new Actions(driver).keyDown(modifier).sendKeys(key).keyUp(modifier).perform();
        return settle();
    }

    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.textContent.replace(/\\s+/g, ' ').trim())",
                selector);
    }

    String text(String selector) {
        return String.join("\n", texts(selector));
    }

    /** For what follows from the disk, not from the page. */
    void awaitText(String selector, String... parts) {
        soon().untilAsserted(() -> assertThat(text(selector)).contains(parts));
    }

    private WebElement find(String xpath, String text) {
        return driver.findElement(By.xpath(xpath.formatted(text)));
    }

    private static ChromeDriver chromium() {
        if (shared == null) {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(program("chromium"))
                    .addArguments(
                            "--headless",
                            "--window-size=1280,900",
                            "--disable-gpu",
                            "--disable-quic",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync");
            if (System.getProperty("user.name").equals("root")) {
                options.addArguments("--no-sandbox");
            }
            options.setCapability("goog:loggingPrefs", Map.of("browser", Level.WARNING.getName()));
            shared = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(program("chromedriver"))
                            .build(),
                    options);
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        return shared;
    }

    private static File program(String name) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, "needs " + name + " on the PATH");
        return found.orElseThrow();
    }
}
