package com.example.skirmish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.example.skirmish.rules.Fighter;
import com.example.skirmish.rules.SkirmishRoot;
import com.example.skirmish.rules.YardRoot;
import dev.scenewire.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void hostPlaysAmongItsBotsOnceItIsReady() {
        try (World world = new Options("--host", "tcp://:0", "--name", "Ann", "--bots", "2").play()) {
            world.tick(0.1f);
            world.root(SkirmishRoot.class).lobby().check.setReady(true);
            world.tick(0.1f);
            YardRoot root = world.root(YardRoot.class);

            assertThat(root.arena().fighters).map(Fighter::name).containsExactlyInAnyOrder("Ann", "Bolt", "Cog");
            assertThat(root.arena().localFighter().name()).isEqualTo("Ann");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --pong 150           | Unknown option: --pong
            --ping               | --ping lacks its value
            --ping fast          | --ping takes a whole number from 0 to 1000, not fast
            --bots 7             | --bots takes a whole number from 0 to 6, not 7
            --score 0            | --score takes a whole number from 1 to 100, not 0
            --watch a --save b   | Only a host can --save or --record
            --name Annabelle-Lee | --name takes at most 12 characters
            """)
    void mistakeIsNamed(String line, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Options(line.split(" ")))
                .withMessage(message);
    }
}
