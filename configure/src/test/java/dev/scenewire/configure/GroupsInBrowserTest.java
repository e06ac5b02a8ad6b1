package dev.scenewire.configure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

class GroupsInBrowserTest extends InBrowser {
    private static final String SCENE = """
            groups:
              Pickups: {inName: true}   # all of them
              Rare: {parent: Pickups}
              Epic: {parent: Rare}
              Tools:
            factories:
              - {prefab: coin, group: "Rare"}
            """;

    private void open() throws IOException {
        page.open(game.withScene(SCENE));
        page.tab("Groups");
    }

    private String applied() throws IOException {
        page.press("Apply");
        return game.read(Game.SCENE);
    }

    private void drag(String group, String onto) {
        new Actions(page.driver)
                .clickAndHold(page.rowOf(group))
                .moveByOffset(0, 8)
                .moveToElement(page.rowOf(onto))
                .moveByOffset(4, 0)
                .release()
                .perform();
        page.settle();
    }

    @Test
    void draggingMovesAGroupButNeverIntoItself() throws IOException {
        open();
        drag("Pickups", "Epic");
        drag("Rare", "Tools");
        page.awaitText(".panel .preview", "createToolsRareCoin");
        assertThat(applied()).isEqualTo(SCENE.replace("parent: Pickups", "parent: Tools"));
    }

    @Test
    void keysMoveAGroupAndOfferNoCycle() throws IOException {
        open();
        assertThat(page.row("Pickups").keys("m").options()).containsExactly("Tools");
        page.keys(Keys.END).with(Keys.SHIFT, Keys.RIGHT).with(Keys.SHIFT, Keys.RIGHT);
        page.keys(Keys.UP).with(Keys.SHIFT, Keys.LEFT);
        assertThat(applied())
                .isEqualTo(SCENE.replace("Epic: {parent: Rare}", "Epic: {parent: Pickups}")
                        .replace("Tools:\n", "Tools:\n    parent: Rare\n"));
    }

    @Test
    void whatNamesAGroupFollowsItsRenameAndItsDeletion() throws IOException {
        open();
        page.row("Rare").keys(Keys.F2, "Tools");
        assertThat(page.text("dialog .fault")).contains("There already is");
        page.with(Keys.CONTROL, "a").answer("Odd");
        assertThat(applied()).isEqualTo(SCENE.replace("Rare", "Odd"));
        page.row("Odd").keys(Keys.DELETE);
        assertThat(applied())
                .isEqualTo(SCENE.replace("  Rare: {parent: Pickups}\n", "").replace("Rare", "Pickups"));
    }

    @Test
    void searchKeepsTheAncestorsOfAMatch() throws IOException {
        open();
        assertThat(page.row("Pickups").keys(Keys.LEFT).texts(".row .title")).containsExactly("Pickups", "Tools");
        assertThat(page.keys("/", "epi").texts(".row .title")).containsExactly("Pickups", "Rare", "Epic");
    }

    @Test
    void cycleInTheFileIsShownAndCanBeMended() throws IOException {
        page.open(game.withScene("groups: {A: {parent: B}, B: {parent: A}}\n"));
        assertThat(page.tab("Groups").text(".rows")).contains("these groups form a cycle");
        page.row("A").press("Outdent");
        assertThat(page.text(".bar .status")).isEqualTo("No problems");
    }
}
