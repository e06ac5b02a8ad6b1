package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class EditingInBrowserTest extends InBrowser {

    @Test
    void projectIsSetUpFromNothingAndCompilesAgainstTheNewAccessors() throws IOException {
        page.open(game.withSources());
        assertThat(page.text("main")).contains("This project is not set up");
        page.press("Initialize");

        page.tab("Objects")
                .press("Add object")
                .answer("Hud")
                .press("Add component")
                .answer("Board");
        page.press("Add object")
                .answer("Judge")
                .press("Add component")
                .answer("Referee")
                .choose("board", "Hud");
        page.tab("Prefabs")
                .press("Add prefab")
                .answer("timer")
                .press("Add component")
                .answer("Timer");
        page.fill("seconds", "1.5");
        page.press("Add prefab").answer("coin").press("Add component").answer("Coin");
        page.tab("Globals").press("Add global").answer("Judge");
        assertThat(page.text(".panel .preview")).isEqualTo("referee(): Referee");
        assertThat(page.fill("Name", "HEAD judge").text(".panel .preview")).isEqualTo("headJudge(): Referee");
        page.tab("Pools").press("Add pool").answer("timer");
        assertThat(page.text(".panel .preview")).isEqualTo("Timer: 1 slot = 1 in the scene");
        page.tab("Groups")
                .press("Add group")
                .answer("Pickups")
                .press("Add inside")
                .answer("Rare");
        page.tab("Factories").press("Add factory").answer("coin").choose("Group", "Rare");
        page.tab("Generated code").awaitText("pre", "public Coin createPickupsRareCoin(SceneObject parent)");
        assertThat(game.read(Game.SCENE)).endsWith("objects:\n");

        assertThat(page.press("Apply").text(".message, footer > span")).contains("Applied.", "No pending edits");
        assertThat(game.read(Game.SCENE)).endsWith("""
                objects:
                  Hud:
                    components:
                      Board:
                  Judge:
                    components:
                      Referee:
                        board: Hud
                globals:
                  - {object: Judge, name: HEAD judge}
                pools:
                  - timer
                groups:
                  Pickups:
                  Rare:
                    parent: Pickups
                factories:
                  - {prefab: coin, group: Rare}
                """);
        game.java("Main", """
                public class Main {
                    static float play(MainRoot root) {
                        return root.headJudge().timer.seconds + root.createPickupsRareCoin(null).value;
                    }
                }""");
        assertThat(game.build()).isEmpty();
    }

    @Test
    void pickersOfferOnlyWhatIsValid() throws IOException {
        game.withScene("""
                        objects:
                          Hud: {components: {Board: , Coin: }}
                          Judge: {components: {Referee: }}
                        globals: [Hud]
                        pools: [timer]
                        """)
                .java("Match", "public class Match extends Instance {}")
                .java("Shape", "public abstract class Shape extends Behaviour {}")
                .write("src/main/scenewire/prefabs/empty.prefab.yaml", "components: {}")
                .write("src/main/scenewire/prefabs/gem.prefab.yaml", "prefab: coin\n");
        page.open(game);
        assertThat(page.tab("Globals").press("Add global").options()).containsExactly("Hud", "Judge");
        assertThat(page.click(page.field("Component")).options()).containsExactly("Board", "Coin");
        assertThat(page.tab("Pools").press("Add pool").options()).containsExactly("coin", "gem");
        assertThat(page.tab("Instance").click(page.field("Class")).options()).containsExactly("Match");
        assertThat(page.tab("Objects").row("Judge").click(page.field("board")).options())
                .containsExactly("Hud");
        assertThat(page.press("Add component").options()).containsExactly("Board", "Coin", "Match", "Timer");
        assertThat(page.tab("Prefabs").row("coin").click(page.field("Prefab")).options())
                .containsExactly("empty", "timer");
    }

    @Test
    void keyboardAloneAddsNamesAndAppliesAGlobal() throws IOException {
        page.open(game.withScene("objects: {Hud: {components: {Board: }}}\n"));
        tabTo("Overview").keys(Keys.DOWN, Keys.DOWN, Keys.DOWN);
        tabTo("Add global").keys(Keys.ENTER, "hu", Keys.ENTER, Keys.ENTER, Keys.TAB, Keys.TAB, "ui");
        page.with(Keys.CONTROL, "s");
        assertThat(game.read(Game.SCENE)).endsWith("globals:\n  - {object: Hud, name: ui}\n");
        page.keys(Keys.ESCAPE, Keys.ESCAPE, Keys.DELETE);
        assertThat(page.texts(".row")).isEmpty();
        assertThat(page.with(Keys.CONTROL, "z").text(".row")).contains("ui()");
    }

    private Page tabTo(String text) {
        for (int presses = 0; !page.text(":focus").equals(text); presses++) {
            assertThat(presses).as("presses of Tab to reach " + text).isLessThan(20);
            page.keys(Keys.TAB);
        }
        return page;
    }

    @Test
    void settingsSwitchesConstructsAndScenesAreOneLineEach() throws IOException {
        page.open(game.withScene("objects: {Hud: , Sky: }\n"));
        page.tab("Log").click(page.field("Info")).click(page.field("Error")).click(page.field("Error"));
        page.tab("Memory").fill("File", "saves/");
        assertThat(page.text("main .problem")).contains("end it with the file's name");
        page.fill("File", "saves/a b.memory");
        page.tab("Constructs")
                .press("Add object")
                .answer("Hud")
                .press("Add object")
                .answer("Sky")
                .press("Move up");
        page.tab("Settings").press("Add scene").answer("menu");
        page.driver.findElement(By.cssSelector("option[value=menu]")).click();
        assertThat(page.settle().tab("Overview").text(".tile")).contains("MenuRoot");
        page.press("Apply");
        assertThat(game.read(Game.SETTINGS))
                .isEqualTo(
                        "package: game\nscenes: [main, menu]\nlog:\n  game:\n    info: false\nmemory:\n  file: saves/a b.memory\n");
        assertThat(game.read(Game.SCENE)).endsWith("constructs:\n  - Sky\n  - Hud\n");
        assertThat(game.build()).isEmpty();
    }

    @Test
    void pathsFollowARenamedObject() throws IOException {
        String scene = """
                objects:
                  Hud: {children: {Score: {components: {Board: {title: Hud}}}}}
                  Hudson: {components: {Referee: {board: Hud/Score}}}
                globals: [Hud/Score, {object: Hudson}]
                constructs: [Hud, Hudson]
                pools: [timer]
                """;
        page.open(game.withScene(scene));
        page.tab("Objects").row("Hud").press("Rename").answer("Ui").press("Apply");
        assertThat(game.read(Game.SCENE)).isEqualTo(scene.replaceAll("Hud(?=[:/,])", "Ui"));
    }

    @Test
    void translationsShowTheirGapsAndHtmlStaysText() throws IOException {
        String markup = "<img src=x onerror=document.title=1>";
        String spanish =
                "{\n  \"key\": \"es\", \"label\": \"<b>Español</b>\", // draft\n  \"entries\": {\n    \"hi\": \"Hola\"\n  }\n}\n";
        game.withScene("objects: {'" + markup + "': }\ngroups: {'<i>': }\nglobals: ['" + markup + "', '<u>']\n")
                .write(Game.SETTINGS, "package: game\nscenes: [main]\nlanguages: [en.json, es.json]\n")
                .write(
                        "src/main/scenewire/en.json",
                        "{\"key\": \"en\", \"label\": \"English\", \"entries\": {\"hi\": \"Hi {name}\", \"<s>\": \""
                                + markup + "\"}}")
                .write("src/main/scenewire/es.json", spanish);
        page.open(game);
        for (String tab : List.of("Overview", "Objects", "Groups", "Globals", "Translations")) {
            assertThat(page.tab(tab).text("main")).as(tab).contains("<");
            assertThat(page.texts("main :is(img, b, i, u, s)")).as(tab).isEmpty();
        }
        assertThat(page.texts("thead th")).containsExactly("Key", "English", "<b>Español</b> 1 gap");
        assertThat(page.text("td .help")).contains("lacks the placeholder '{name}'");
        assertThat(page.texts("td.gap")).hasSize(1);
        assertThat(page.fill("<s> in <b>Español</b>", "\"</script>\"").texts("td.gap"))
                .isEmpty();
        page.press("Add language").answer("fr").fill("hi in fr", "Salut {name}").press("Apply");
        assertThat(game.read("src/main/scenewire/es.json"))
                .isEqualTo(spanish.replace("\"Hola\"", "\"Hola\",\n    \"<s>\": \"\\\"</script>\\\"\""));
        assertThat(game.read("src/main/scenewire/lang/fr.json"))
                .contains("\"key\": \"fr\"", "\"hi\": \"Salut {name}\"");
    }

    @Test
    void pendingEditsAreAskedAboutReviewedAndDiscarded() throws IOException {
        page.open(game.withScene("objects: {Hud: }\n"));
        String asksBeforeLeaving = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))";
        assertThat(page.driver.executeScript(asksBeforeLeaving)).isEqualTo(false);
        page.tab("Globals").press("Add global").answer("Hud");
        assertThat(page.driver.executeScript(asksBeforeLeaving)).isEqualTo(true);
        page.driver.navigate().refresh();
        page.settle().press("Review").awaitText("dialog[open]", "+globals:", "+ - Hud");

        game.write(Game.SCENE, "objects: {Hud: , Sky: }\n");
        page.press("Close").awaitText(".banner", "changed on disk");
        assertThat(page.press("Apply").text(".message")).contains("Nothing was written");
        assertThat(page.text(".row, footer > span")).contains("hud()", "1 pending edit");
        page.press("Discard").press("Discard");
        assertThat(page.texts(".row, .banner")).isEmpty();
        assertThat(game.read(Game.SCENE)).isEqualTo("objects: {Hud: , Sky: }\n");
    }

    @Test
    void keysNeverReachAnEntryThatTheDiskHasMovedUnderThem() throws IOException {
        String scene = "objects: {Hud: , Menu: }\nglobals:\n  - Hud\n";
        page.open(game.withScene(scene));
        page.tab("Globals").click(page.field("Name"));
        game.write(Game.SCENE, scene.replace("- Hud", "- Menu\n  - Hud"));
        page.awaitText(".message", "has just changed");
        assertThat(page.keys("x").text(".panel h2, footer > span")).isEqualTo("Hud\nNo pending edits");
    }

    @Test
    void typingSurvivesAnApplyAndAChangeOnDiskInItsMidst() throws IOException {
        String scene = "objects: {Hud: }\nglobals:\n  - Hud\n";
        page.open(game.withScene(scene));
        page.tab("Globals").field("Name").sendKeys("a", Keys.chord(Keys.CONTROL, "s"), "bcd");
        page.settle().press("Apply");
        assertThat(game.read(Game.SCENE)).contains("name: abcd}");

        page.click(page.field("Name")).keys(Keys.END);
        game.write(Game.SCENE, "# theirs\n" + game.read(Game.SCENE));
        Actions typing = new Actions(page.driver);
        "efghijklmn"
                .chars()
                .forEach(letter -> typing.sendKeys(Character.toString(letter)).pause(50));
        typing.perform();
        page.settle();
        // On a slow machine the page has had the new version before the first key.
        if (!page.texts(".banner").isEmpty()) {
            page.press("Merge my edits");
        }
        page.press("Apply");
        assertThat(game.read(Game.SCENE)).startsWith("# theirs").contains("name: abcdefghijklmn}");
    }

    @Test
    void removingTheLastConstructMeansTheSameInEitherStyleAndSharedValuesSaySo() throws IOException {
        page.open(
                game.withScene(
                        "objects:\n  A: {components: {Board: &b {title: hi}}}\n  B: {components: {Board: *b}}\nconstructs: [A]\n"));
        assertThat(page.tab("Constructs").press("Remove").text(".list"))
                .contains("the whole scene starts")
                .doesNotContain("empty");
        assertThat(page.tab("Objects").text(".panel")).contains("aliases change with it");
        assertThat(page.row("B").text(".panel")).doesNotContain("aliases");
    }

    @Test
    void objectShowsWhatItsPrefabGivesItAndOverridesOnlyWhatIsTyped() throws IOException {
        game.withScene("objects:\n  Big: {prefab: gem}\n")
                .write("src/main/scenewire/prefabs/coin.prefab.yaml", "components: {Coin: {value: 3}}\n")
                .write("src/main/scenewire/prefabs/gem.prefab.yaml", "prefab: coin\n");
        page.open(game);
        assertThat(page.tab("Objects").field("value").getDomAttribute("placeholder"))
                .isEqualTo("3, from coin");
        page.fill("value", "9")
                .tab("Log")
                .fill("Prefix", "Game")
                .press("Review")
                .awaitText("dialog[open]", "prefix");
        page.press("Discard the edits to " + Game.SETTINGS).press("Apply");
        assertThat(game.read(Game.SCENE)).endsWith("Big: {prefab: gem, components: {Coin: {value: 9}}}\n");
        assertThat(game.read(Game.SETTINGS)).doesNotContain("log");
    }

    @Test
    void keysThatComeFasterThanTheAnswersAllCount() throws IOException {
        page.open(game.withScene("objects: {A: , B: , C: }\nconstructs: [A, B, C]\n"));
        page.tab("Constructs").row("A");
        new Actions(page.driver)
                .keyDown(Keys.SHIFT)
                .sendKeys(Keys.DOWN, Keys.DOWN)
                .keyUp(Keys.SHIFT)
                .perform();
        assertThat(page.settle().texts(".row .title")).containsExactly("B", "C", "A");
    }

    @Test
    void outsideModuleGetsATabFromItsDescription() throws IOException {
        game.write(
                "library/META-INF/services/dev.scenewire.generator.module.GeneratorModule",
                CreditsModule.class.getName());
        page.open(game.withScene("groups: {Art: }\n").withLibrary(game.folder.resolve("library")));
        assertThat(page.tab("Credits").text("main > header")).contains("Who made the game.");
        page.press("Add role")
                .answer("painter")
                .answer("North")
                .press("Add team")
                .answer("Art");
        assertThat(page.text(".panel .preview")).isEqualTo("painter()");
        page.tab("Groups").press("Rename").answer("Looks").press("Apply");
        assertThat(game.read(Game.SCENE))
                .isEqualTo("groups: {Looks: }\ncredits:\n  painter: {studio: North, teams: [Looks]}\n");
    }

    @Test
    void longListDrawsOnlyWhatIsInSightAndIsSearchedWhole() throws IOException {
        String globals = IntStream.range(0, 2000)
                .mapToObj(i -> "- {object: Hud, name: n" + i + "}\n")
                .collect(Collectors.joining());
        page.open(game.withScene("objects: {Hud: }\nglobals:\n" + globals));
        assertThat(page.tab("Globals").texts(".row")).hasSizeBetween(10, 40);
        page.keys("/", Keys.DOWN, Keys.END);
        assertThat(page.text(".panel .preview")).startsWith("n1999()");
        assertThat(page.text(".rows")).contains("n1995()");
        assertThat(page.keys("/", "N1234").texts(".row .preview")).containsExactly("n1234(): SceneObject");
    }
}
