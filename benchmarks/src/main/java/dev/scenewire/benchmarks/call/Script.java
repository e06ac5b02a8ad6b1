package dev.scenewire.benchmarks.call;

import java.util.Random;

/** A player's orders, without end. In a random order, six in ten are moves, three are spells and one is chat.
 * With no chat, that one is a move too, and no argument is an object that a reader has to make. */
final class Script {
    private static final Orders.Spell[] SPELLS = Orders.Spell.values();
    private static final String[] LINES = {"gg", "Meet me at the north gate", "Zwei Gegner hinter der Brücke, Vorsicht!"
    };

    private final int[] dice = new Random(1).ints(1 << 12, 0, 1 << 20).toArray();
    private final boolean chats;
    private int sequence;

    Script(boolean chats) {
        this.chats = chats;
    }

    void giveNext(Orders to) {
        int roll = dice[sequence++ & (dice.length - 1)];
        int kind = roll % 10;
        if (kind == 0 && chats) {
            to.say(roll & 3, LINES[roll % LINES.length]);
        } else if (kind >= 1 && kind <= 3) {
            to.cast(SPELLS[roll % SPELLS.length], roll, (roll & 16) == 0);
        } else {
            to.move(sequence & 0xFFFF, roll * 0.001f, roll * -0.003f);
        }
    }
}
