package dev.scenewire.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ServerSettingsTest {
    private final ServerSettings defaults = ServerSettings.defaults();

    @Test
    void eachChangeKeepsTheOthersAndTheOriginal() {
        ServerSettings changed = defaults.withThreads(101)
                .withLingerSeconds(0)
                .withDrainSeconds(2)
                .withMaxWorlds(3)
                .withMaxNewWorldsPerSecond(4)
                .withMaxConnections(5)
                .withMaxHandshakes(6)
                .withMaxMessageBytes(7000)
                .withHandshakeSeconds(8)
                .withStuckSeconds(9)
                .withMaxConnectionsPerAddress(12);

        assertThat(changed.withMaxWorlds(3))
                .extracting(
                        ServerSettings::threads,
                        ServerSettings::lingerSeconds,
                        ServerSettings::drainSeconds,
                        ServerSettings::maxWorlds,
                        ServerSettings::maxNewWorldsPerSecond,
                        ServerSettings::maxConnections,
                        ServerSettings::maxHandshakes,
                        ServerSettings::maxMessageBytes,
                        ServerSettings::handshakeSeconds,
                        ServerSettings::stuckSeconds,
                        ServerSettings::maxConnectionsPerAddress)
                .containsExactly(101, 0f, 2f, 3, 4, 5, 6, 7000, 8f, 9f, 12);
        assertThat(defaults).usingRecursiveComparison().isEqualTo(ServerSettings.defaults());
    }

    @Test
    void addressHasThreeQuartersOfEachLimitOrAsMuchAsOfTheConnections() {
        assertThat(defaults.maxConnectionsPerAddress()).isEqualTo(3072);
        assertThat(defaults.withMaxConnections(100).maxConnectionsPerAddress()).isEqualTo(75);
        assertThat(defaults.toConfig().addressShareOf(256)).isEqualTo(192);
        assertThat(defaults.withMaxConnectionsPerAddress(8).toConfig().addressShareOf(256))
                .isEqualTo(192);
        assertThat(defaults.withMaxConnectionsPerAddress(5000).toConfig().addressShareOf(256))
                .isEqualTo(256);
    }

    @Test
    void worldMayTakeMinutesOverAStep() {
        assertThat(defaults.stuckSeconds()).isEqualTo(300);
    }

    @Test
    void badValueIsNamedWithItsRange() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.withMaxWorlds(0))
                .withMessage("The limit on worlds is 0; it must be from 1 to 16777216");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.withDrainSeconds(Float.NaN))
                .withMessage("The time to drain is NaN; it must be finite and at least 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> defaults.withHandshakeSeconds(0))
                .withMessage("The time for a handshake is 0.0; it must be finite and above 0");
    }
}
