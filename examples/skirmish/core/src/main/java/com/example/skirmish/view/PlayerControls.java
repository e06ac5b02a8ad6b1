package com.example.skirmish.view;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.GameMap;
import com.example.skirmish.rules.Match;
import com.example.skirmish.rules.Shop;
import java.util.List;

/** Steers the player's fighter, buys from the shop and shows its answer. */
final class PlayerControls implements Controls {
    /** In the order of their keys, from 1. */
    private static final List<Shop.Item> OFFERS = List.of(Shop.Item.MEDKIT, Shop.Item.ARMOUR);

    private final GameMap map;
    private final Match match;
    private final Notice answer = new Notice(8);

    PlayerControls(GameMap map, Match match) {
        this.map = map;
        this.match = match;
    }

    @Override
    public void handleInput(Canvas canvas) {
        Fighter mine = map.arena().localFighter();
        if (mine != null) {
            steer(mine, canvas.pointer());
        }
        for (int i = 0; i < OFFERS.size(); i++) {
            if (Gdx.input.isKeyJustPressed(Keys.NUM_1 + i)) {
                map.shop()
                        .buy(OFFERS.get(i))
                        .then(receipt -> answer.show(Palette.SUCCESS, describe(receipt)))
                        .onFailure(failure -> answer.show(Palette.FIRE, failure.detail()));
            }
        }
    }

    @Override
    public void draw(Canvas canvas, float dt) {
        int money = money();
        canvas.text(Palette.FLASH, "$" + money, Hud.MARGIN, Hud.LOW_ROW, Align.left);
        for (int i = 0; i < OFFERS.size(); i++) {
            Shop.Item item = OFFERS.get(i);
            Color color = item.price <= money ? Palette.TEXT : Palette.FAINT_TEXT;
            String offer = (i + 1) + ": " + item + " $" + item.price;
            canvas.text(color, offer, 80 + 125 * i, Hud.LOW_ROW, Align.left);
        }
        answer.draw(canvas, dt, 340, Hud.LOW_ROW, Align.left);
    }

    @Override
    public String help() {
        return "WASD: run    Click: gun    Right click: rocket    T: host's positions";
    }

    @Override
    public String summary() {
        Fighter mine = map.arena().localFighter();
        return mine == null ? "" : mine.name() + ", score " + mine.score() + ", $" + money();
    }

    private int money() {
        Fighter mine = map.arena().localFighter();
        return mine == null
                ? 0
                : match.team(mine.side()).moneyOf(match.network().localPlayer());
    }

    private static String describe(Shop.Receipt receipt) {
        return "You bought the " + receipt.item() + ", which left you $" + receipt.moneyLeft();
    }

    private static void steer(Fighter mine, Vector2 pointer) {
        mine.moveX = held(Keys.D, Keys.RIGHT) - held(Keys.A, Keys.LEFT);
        mine.moveY = held(Keys.W, Keys.UP) - held(Keys.S, Keys.DOWN);
        mine.aim = (float) Math.atan2(pointer.y - mine.shownY, pointer.x - mine.shownX);
        mine.trigger = Gdx.input.isButtonPressed(Buttons.LEFT);
        // A frame may have no step. Writing false would then lose the press, so a pulse is left to clear itself.
        if (Gdx.input.isButtonJustPressed(Buttons.LEFT)) {
            mine.shoot = true;
        }
        if (Gdx.input.isButtonJustPressed(Buttons.RIGHT) || Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            mine.launch = true;
        }
    }

    private static int held(int key, int alternative) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(alternative) ? 1 : 0;
    }
}
