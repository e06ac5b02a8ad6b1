package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.scenewire.Memory;
import dev.scenewire.MemoryKey;
import dev.scenewire.WorldSettings;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SyncedMemoryTest extends SessionTest {
    private static final MemoryKey<Integer> ROUND = MemoryKey.synced("round", 0);
    private static final MemoryKey<String> MAP = MemoryKey.synced("map", "none");
    private static final MemoryKey<UUID> MATCH = MemoryKey.synced("match", null, new Codecs.OfUuid());

    private static void note(LabRoot root, MemoryKey<?> key) {
        root.memory().subscribe(root.diary(), key, value -> root.diary().write(key.name() + " " + value));
    }

    @Test
    void clientHearsOfEachKeyOnceAllHaveArrived() {
        start();
        ann.memory()
                .subscribeToAll(
                        ann.diary(),
                        name -> ann.diary()
                                .write(name + " on " + ann.memory().get(MAP) + " in "
                                        + ann.memory().get(ROUND)));
        host.memory().set(ROUND, 1);
        host.memory().set(ROUND, 2);
        host.memory().set(MAP, "docks");
        assertSettlesInAgreement();
        host.memory().remove(MAP);
        assertSettlesInAgreement();

        assertThat(ann.diary().take()).containsExactly("round on docks in 2", "map on docks in 2", "map on none in 2");
    }

    @Test
    void lateJoinerHasEveryKeyBeforeItIsConnected() {
        host = net.host();
        host.memory().set(MATCH, new UUID(1, 2));
        host.memory().set(MAP, "docks");
        net.tick();
        host.memory().remove(MAP);
        host.memory().set(ROUND, 3);
        ann = net.join();
        note(ann, MATCH);
        note(ann, MAP);
        note(ann, ROUND);
        net.settle();

        assertThat(ann.diary().take())
                .endsWith("match " + new UUID(1, 2), "round 3", "connected")
                .noneMatch(line -> line.startsWith("map"));
    }

    @Test
    void onlyTheKeyThatChangedTravels() {
        start();
        host.memory().set(MAP, "x".repeat(1000));
        net.settle();
        long before = net.traffic().byMember().get("memory");
        host.memory().set(ROUND, 1);
        host.memory().set(MAP, "for a moment");
        host.memory().set(MAP, "x".repeat(1000));
        assertSettlesInAgreement();

        Bytes record = Bytes.of(RawHost.MEMORY, 0, 1).text("round").varints(5, 2);
        assertThat(net.traffic().byMember()).containsEntry("memory", before + record.array().length);
    }

    @Test
    void callArrivesBetweenTheWritesAroundIt() {
        start();
        note(ann, ROUND);
        host.memory().set(ROUND, 1);
        host.hero().cheer("now");
        host.memory().set(ROUND, 2);
        net.settle();

        assertThat(ann.diary().take())
                .hasSize(3)
                .startsWith("round 1")
                .endsWith("round 2")
                .anyMatch(line -> line.contains("cheer now"));
    }

    @Test
    void clientsWriteChangesNothingAndIsLoggedOnce() {
        start();
        host.memory().set(ROUND, 1);
        net.settle();
        note(ann, ROUND);
        ann.memory().set(ROUND, 9);
        ann.memory().remove(ROUND);
        assertSettlesInAgreement();

        assertThat(ann.memory().get(ROUND)).isEqualTo(1);
        assertThat(ann.diary().take()).isEmpty();
        assertThat(logged()).singleElement().asString().contains("synced key 'round'", "only the host may write it");
    }

    @Test
    void clientThatSendsAKeyIsDropped() {
        start();
        RawClient eve = new RawClient(net.transport());
        eve.send(RawClient.hello("Eve", ""));
        net.settle();
        eve.read();
        eve.send(eve.data().record(RawHost.MEMORY, Bytes.of(0, 1).text("round").varints(5, 2)));
        assertSettlesInAgreement();

        assertThat(eve.read()).startsWith("MALFORMED: there is no record of kind 11");
        assertThat(host.memory().has(ROUND)).isFalse();
    }

    @Test
    void valueOfAnotherTypeShowsAsTheFallback() {
        start();
        note(ann, MATCH);
        host.memory().set(MemoryKey.synced("match", 0), 1);
        net.settle();

        assertThat(ann.memory().has(MATCH)).isFalse();
        assertThat(ann.diary().take()).containsExactly("match null");
        assertThat(logged()).singleElement().asString().contains("'match'", "it is an int");
    }

    @Test
    void valueThatItsCodecRefusesShowsAsTheFallback() {
        try (RawHost raw = new RawHost(DEFAULTS, WorldSettings.defaults().withRethrow(true))) {
            note(raw.client, MATCH);
            Bytes value = Bytes.of(11, 4).text("odd");
            RawHost.welcome()
                    .varints(RawHost.MEMORY, 0, 1)
                    .text("match")
                    .raw(value.array())
                    .sendTo(raw.connection);

            assertThat(raw.tick(0)).isNull();
            assertThat(raw.client.diary().take()).contains("match null");
            assertThat(logged()).singleElement().asString().contains("Invalid UUID string: odd");
        }
    }

    @Test
    void subscriberThatThrowsCostsTheOtherKeysNothing() {
        net.withWorldSettings(WorldSettings.defaults());
        start();
        ann.memory().subscribe(ann.diary(), ROUND, round -> {
            throw new IllegalStateException("boom");
        });
        note(ann, MAP);
        host.memory().set(ROUND, 1);
        host.memory().set(MAP, "docks");
        assertSettlesInAgreement();

        assertThat(ann.diary().take()).containsExactly("map docks");
        assertThat(logged()).singleElement().asString().contains("synced key 'round'", "boom");
    }

    @Test
    void hostIsHeldToTheLimitsOfItsClients() {
        net.withSettings(
                DEFAULTS.withMaxCollectionSize(4).withMaxMessageBytes(4000).withMaxWorldBytes(20_000));
        Memory memory = net.host().memory();
        ann = net.join();
        IntStream.range(0, 3).forEach(i -> memory.set(MemoryKey.synced("k" + i, ""), "x".repeat(3000)));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> memory.set(MAP, "x".repeat(4000)))
                .withMessageContainingAll("'map'", "maxMessageBytes");
        assertThatIllegalStateException()
                .isThrownBy(() -> memory.set(MAP, "x".repeat(1000)))
                .withMessageContainingAll("the limit is 10000", "maxWorldBytes");
        memory.set(MAP, "docks");
        assertThatIllegalStateException()
                .isThrownBy(() -> memory.set(ROUND, 1))
                .withMessageContaining("maxCollectionSize");
        net.settle();

        // The map changes first, and so travels before the key that made room for it.
        memory.set(MAP, "yard");
        memory.set(MemoryKey.synced("k0", ""), "");
        memory.set(MAP, "x".repeat(3000));
        memory.remove(MemoryKey.synced("k1", ""));
        memory.set(MemoryKey.synced("k3", ""), "x".repeat(3000));
        bob = net.join();
        assertSettlesInAgreement();
    }

    @Test
    void assertAgreedNamesAKeyThatDiffers() {
        start();
        host.memory().set(ROUND, 1);

        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(net::assertAgreed)
                .withMessageContaining("the synced key 'round'");
    }

    @Test
    void otherTiersStayInTheirWorld() {
        start();
        MemoryKey<Integer> mood = MemoryKey.ephemeral("mood", 0);
        MemoryKey<Integer> best = MemoryKey.persistent("best", 0);
        host.memory().set(mood, 1);
        ann.memory().set(best, 2);
        net.settle();

        assertThat(ann.memory().has(mood)).isFalse();
        assertThat(host.memory().has(best)).isFalse();
        assertThat(ann.memory().get(best)).isEqualTo(2);
    }

    @Test
    void testKitSavesOnlyToAFileThatTheTestNames(@TempDir Path temp) {
        assertThat(net.host().memory().file()).isNull();
        assertThat(net.withWorldSettings(WorldSettings.defaults())
                        .join()
                        .memory()
                        .file())
                .isNull();
        Path file = temp.resolve("save");
        assertThat(net.withWorldSettings(WorldSettings.defaults().withMemoryFile(file))
                        .join()
                        .memory()
                        .file())
                .isEqualTo(file);
    }
}
