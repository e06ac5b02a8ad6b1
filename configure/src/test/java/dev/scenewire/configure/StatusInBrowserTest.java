package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Each state is brought about on disk while the page is open. */
class StatusInBrowserTest extends InBrowser {
    private static final String SCENE = "objects: {Hud: {components: {Board: }}}\nglobals:\n  - Hud\n";

    @Test
    void diagnosticsAndCollisionsStandBesideTheirEntries() throws IOException {
        page.open(game.withScene(SCENE));
        game.write(Game.SCENE, SCENE + "  - Hudd\n  - object: Hud\n    name: world\n");
        page.awaitText(".tile[aria-label=Collisions]", "world");
        page.press("Show");
        assertThat(page.text(".panel")).contains("there is no object 'Hudd'", "did you mean 'Hud'?");
        assertThat(page.texts(".row"))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("Hud board(): Board"),
                        row -> assertThat(row).contains("no object 'Hudd'", "error"),
                        row -> assertThat(row).contains("world(): Board", "collision"));
    }

    @Test
    void brokenSourcesShowThatTheSnapshotIsInUse() throws IOException {
        assertThat(game.withScene(SCENE).build()).isEmpty();
        page.open(game);
        game.java("Board", "public clas Board {}");
        page.awaitText("main", "Snapshot in use", "src/main/java/game/Board.java:3");
        assertThat(page.tab("Globals").text(".row")).contains("board()");
    }

    @Test
    void missingSceneCanBeMadeAndBrokenYamlIsLeftAlone() throws IOException {
        page.open(game.withScene(SCENE));
        game.write(Game.SCENE, "objects: [");
        page.awaitText("main", "Unreadable", "this is not valid YAML");
        Files.delete(game.folder.resolve(Game.SCENE));
        page.awaitText(".banner", "has no file");
        page.press("Create it").press("Apply");
        assertThat(game.read(Game.SCENE)).isEqualTo("objects:\n");
        assertThat(page.text(".bar .status")).isEqualTo("No problems");
    }

    @Test
    void forceRegenerateTakesAnUnusedEntryFromGraceToShakenOut() throws IOException {
        page.open(game.withScene(SCENE));
        page.tab("Settings").click(page.field("Tree-shaking")).press("Apply").tab("Globals");
        assertThat(page.text(".row")).contains("board()", "in grace");
        assertThat(page.press("Force Regenerate").text(".row")).contains("board()", "shaken out");
        assertThat(page.tab("Overview").text(".tile[aria-label='Shaken out']")).contains("board");
        page.tab("Settings").press("Add accessor").answer("board");
        assertThat(page.tab("Globals").texts(".row .badge")).isEmpty();
    }

    @Test
    void entryRemovedHereIsAcceptedAndOneLostElsewhereIsAskedAbout() throws IOException {
        assertThat(game.withScene(SCENE + "  - {object: Hud, name: other}\n").build())
                .isEmpty();
        page.open(game);
        assertThat(page.tab("Globals").row("Hud").keys(Keys.END, Keys.DELETE).text(".bar .status"))
                .isEqualTo("No problems");
        assertThat(page.press("Apply").tab("Overview").texts(".problem")).isEmpty();

        game.write(Game.SCENE, "objects:\n  Hud:\n");
        page.awaitText(".problem", "gone: board");
        assertThat(page.tab("Objects").text(".row")).isEqualTo("Hud");
        page.tab("Log").fill("Prefix", "Game").press("Apply").tab("Overview");
        assertThat(page.press("Accept").texts(".problem")).isEmpty();
    }

    @Test
    void poolGraphShowsTheArithmeticAndMarksACycle() throws IOException {
        game.withScene("objects: {A: {components: {Referee: }}, B: {components: {Referee: }}}\npools: [timer, coin]\n")
                .java("Timer", "public class Timer extends Behaviour { @WirePool Coin a, b, c; }");
        page.open(game);
        assertThat(page.tab("Pools").text(".box"))
                .contains("2 slots = 2 in the scene", "6 slots = 3 in each of 2 Timer");
        assertThat(page.texts(".faulty.box, .faulty.arrow")).isEmpty();
        game.java("Coin", "public class Coin extends Behaviour { @WirePool Timer timer; }");
        page.awaitText(".box.faulty", "Timer", "Coin", "on a cycle");
        assertThat(page.texts(".arrow.faulty")).containsExactly("×3", "×1");
    }

    @Test
    void themeFollowsTheButton() throws IOException {
        page.open(game.withScene(SCENE));
        String light =
                page.press("Theme: auto").driver.findElement(By.tagName("body")).getCssValue("background-color");
        String dark = page.press("Theme: light")
                .driver
                .findElement(By.tagName("body"))
                .getCssValue("background-color");
        assertThat(List.of(light, dark)).containsExactly("rgba(244, 245, 249, 1)", "rgba(19, 20, 26, 1)");
    }
}
