package lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.WorldSettings;
import dev.scenewire.test.Conditions;
import dev.scenewire.test.Traffic;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StateTest extends SessionTest {
    @Test
    void everyTypeReachesAClientAndALateJoiner() {
        start();
        Samples sent = host.samples();
        sent.flag = true;
        sent.tiny = Byte.MIN_VALUE;
        sent.small = Short.MIN_VALUE;
        sent.letter = Character.MAX_VALUE;
        sent.whole = Integer.MIN_VALUE;
        sent.big = Long.MIN_VALUE;
        sent.fraction = -0f;
        sent.exact = Double.NaN;
        sent.boxed = -7;
        sent.text = "héros 🦊".repeat(40);
        sent.mood = Samples.Mood.WILD;
        sent.order = new Samples.Order(null, host.knight(), "camp", new Point(1.5f, -2));
        sent.place = host.world().find("Hero/Shadow");
        sent.anyone = host.hero().pouch;
        sent.leader = seatOf(bob);
        sent.token = new UUID(1, 2);
        sent.moods.add(Samples.Mood.WILD);
        net.settle();

        for (LabRoot client : List.of(ann, join("Cy"))) {
            Samples got = client.samples();
            assertThat(Arrays.asList(
                            got.flag, got.tiny, got.small, got.letter, got.whole, got.big, got.fraction, got.exact))
                    .containsExactly(true, sent.tiny, sent.small, sent.letter, sent.whole, sent.big, -0f, Double.NaN);
            assertThat(Arrays.asList(got.boxed, got.text, got.mood, got.token))
                    .containsExactly(-7, sent.text, Samples.Mood.WILD, sent.token);
            assertThat(got.order).isEqualTo(new Samples.Order(null, client.knight(), "camp", new Point(1.5f, -2)));
            assertThat(got.place).isSameAs(client.world().find("Hero/Shadow"));
            assertThat(got.anyone).isSameAs(client.hero().pouch);
            assertThat(got.leader).isSameAs(playerOn(client, bob));
            assertThat(got.moods).containsExactly(Samples.Mood.CALM, Samples.Mood.WILD);
        }
    }

    @Test
    void hooksOfOneBehaviourRunInTheOrderOfItsFields() {
        start();
        host.knight().x = 5;
        host.knight().items.add("lance");
        host.knight().health = 7;
        net.settle();

        assertThat(bob.diary().take())
                .containsExactly("Knight: health 100>7", "Knight: items [lance]", "Knight: x 0.0>5.0");
    }

    @Test
    void exactNumbersAndEnumsTravelAloneAsTheyDoWithOthers() {
        start();
        Samples sent = host.samples();
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            long bits = random.nextLong() >> random.nextInt(64);
            sent.flag = random.nextBoolean();
            sent.tiny = (byte) bits;
            sent.small = (short) bits;
            sent.letter = (char) bits;
            sent.mood = round % 3 == 2 ? null : Samples.Mood.values()[round % 3];
            sent.whole = random.nextBoolean() ? (int) bits : sent.whole;
            sent.big = bits;
            sent.fraction = Float.intBitsToFloat((int) bits);
            sent.exact = Double.longBitsToDouble(bits);
            host.knight().health = (int) bits;
            host.knight().armour = round;
            assertSettlesInAgreement();
        }

        assertThat(List.of(ann.samples().big, ann.knight().armour)).containsExactly(sent.big, 199);
        assertThat(ann.samples().moodBefore).isEqualTo(Samples.Mood.CALM);
    }

    @Test
    void nullTravels() {
        start();
        host.samples().text = null;
        host.samples().wind = null;
        net.settle();

        assertThat(ann.samples().text).isNull();
        assertThat(ann.samples().wind).isNull();
    }

    @Test
    void writeWithoutAuthorityChangesNothingAndLogsOnce() {
        start();
        ann.hero().health = 1;
        ann.hero().health += 2;
        bob.hero().x = 5;
        host.hero().x = 6;

        assertThat(List.of(ann.hero().health, bob.hero().x, host.hero().x)).containsExactly(80, 0f, 0f);
        assertThat(ann.diary().take()).isEmpty();
        assertThat(logged()).hasSize(3);
        assertThat(logged().get(0)).contains("Hero.health on Hero", "only the host");
        assertThat(logged().get(1)).contains("Hero.x on Hero", "only its owner");
        assertSettlesInAgreement();
    }

    @Test
    void changeHookRunsOnEveryPeerWithWhatEachHeldBefore() {
        start();
        host.hero().health = 70;
        host.hero().health = 60;
        net.settle();

        assertThat(host.diary().take()).containsExactly("Hero: health 80>70", "Hero: health 70>60");
        assertThat(ann.diary().take()).containsExactly("Hero: health 80>60");
    }

    @Test
    void usersWrapperRunsOnceWhereTheWriteIsMade() {
        start();
        host.hero().level = 99;
        net.settle();

        assertThat(host.diary().take()).containsExactly("Hero: clamping 99");
        assertThat(ann.diary().take()).isEmpty();
        assertThat(ann.hero().level).isEqualTo(10);
    }

    @Test
    void precisionRoundsWhatTravelsAndSendsNothingWithinAStep() {
        start();
        host.samples().rough = 1.3;
        host.samples().spot = new Point(0.3f, Float.POSITIVE_INFINITY);
        net.settle();
        long bytes = net.traffic().byMember().get("Samples.rough");
        host.samples().rough = 1.4;
        assertSettlesInAgreement();

        assertThat(List.of(host.samples().rough, ann.samples().rough)).containsExactly(1.4, 1.5);
        assertThat(ann.samples().spot).isEqualTo(new Point(0.25f, Float.POSITIVE_INFINITY));
        assertThat(net.traffic().byMember()).containsEntry("Samples.rough", bytes);

        host.samples().rough = 1e300;
        net.settle();
        assertThat(ann.samples().rough).isEqualTo(1e300);
    }

    @Test
    void queryFindsAChangeInPlaceAndUndoesOneWithoutAuthority() {
        start();
        host.samples().wind.x = 3;
        net.settle();
        bob.samples().wind.x = 9;
        assertSettlesInAgreement();

        assertThat(bob.samples().wind.x).isEqualTo(3);
        assertThat(Stream.of(host, ann, bob).map(root -> root.samples().gusts)).containsOnly(1);
        assertThat(logged()).singleElement().asString().contains("Samples.wind");
    }

    @Test
    void queryHearsAnAssignmentOnceAndMissesNoChangeAroundIt() {
        start();
        Vector wind = new Vector();
        host.samples().wind = wind;
        wind.x = 1;
        host.hero().wave();
        wind.x = 0;
        assertSettlesInAgreement();
        assertThat(host.samples().gusts).isOne();

        host.knight().look.x = 4;
        network(host).give(host.knight().object(), seatOf(ann));
        assertSettlesInAgreement();
        assertThat(ann.knight().look.x).isEqualTo(4);
    }

    @Test
    void changeInPlaceWithoutAuthorityNeverGetsOut() {
        start();
        network(host).give(host.knight().object(), seatOf(ann));
        host.knight().look.x = 4;
        host.hero().wave();
        assertSettlesInAgreement();

        assertThat(ann.diary().take()).noneMatch(line -> line.contains("look"));
    }

    @Test
    void ownerOnlyReachesTheOwnerAloneAndThenTheNextOwner() {
        start();
        host.hero().secret = "ace";
        host.hero().hand.add("king");
        ann.hero().plan = 7;
        net.settle();
        LabRoot cy = join("Cy");

        assertThat(List.of(ann.hero().secret, bob.hero().secret, cy.hero().secret))
                .containsExactly("ace", "", "");
        assertThat(List.of(host.hero().plan, bob.hero().plan, cy.hero().plan)).containsExactly(7, 0, 0);
        assertThat(bob.hero().hand).isEmpty();

        host.hero().hand.add("queen");
        network(host).give(host.hero().object(), seatOf(bob));
        assertSettlesInAgreement();
        assertThat(List.of(bob.hero().secret, bob.hero().plan)).containsExactly("ace", 7);
        assertThat(bob.hero().hand).containsExactly("king", "queen");
        assertThat(ann.hero().hand).containsExactly("king");
    }

    @Test
    void ownersWriteIsNeverPulledBackByItsOwnEcho() {
        start();
        net.withConditions(Conditions.perfect().withLatency(0.1));
        for (int step = 1; step <= 10; step++) {
            ann.hero().x = step;
            net.tick();
            assertThat(ann.hero().x).isEqualTo(step);
        }
        assertSettlesInAgreement();

        assertThat(ann.diary().take()).hasSize(10);
        assertThat(bob.hero().x).isEqualTo(10);
    }

    @Test
    void hostVetoesAndCorrectsAndNobodyElseSeesTheAttempt() {
        start();
        ann.hero().x = -5;
        net.settle();
        ann.hero().x = 500;
        ann.hero().look.x = 70;
        assertSettlesInAgreement();

        assertThat(ann.diary().take())
                .filteredOn(line -> line.contains("x "))
                .containsExactly("Hero: x 0.0>-5.0", "Hero: x -5.0>0.0", "Hero: x 0.0>500.0", "Hero: x 500.0>100.0");
        assertThat(bob.diary().take()).containsExactly("Hero: x 0.0>100.0", "Hero: look (0.0, 0.0)>(50.0, 0.0)");
    }

    @Test
    void writeMadeBeforeACorrectionArrivesIsVoidButOtherFieldsAreNot() {
        start();
        net.withConditions(Conditions.perfect().withLatency(0.1));
        ann.hero().x = 500;
        net.tick();
        ann.hero().x = 7;
        ann.hero().motto = "onward";
        assertSettlesInAgreement();

        assertThat(List.of(ann.hero().x, host.hero().motto)).containsExactly(100f, "onward");
    }

    @Test
    void validatorThatThrowsHasVetoed() {
        net.withWorldSettings(WorldSettings.defaults());
        start();
        ann.hero().x = 13;
        assertSettlesInAgreement();

        assertThat(ann.hero().x).isZero();
        assertThat(logged())
                .singleElement()
                .asString()
                .contains("The validator of Hero.x failed on Hero", "unlucky Ann");
    }

    @Test
    void lateJoinerHasEverythingInPlaceBeforeOneHookForEachFieldThatDiffers() {
        start();
        Hero spawned = spawnHero(null);
        spawned.health = 7;
        host.hero().target = spawned;
        host.hero().items.add("rope");
        host.hero().items.add("lamp");
        host.knight().health = 1;
        host.knight().health = 100;
        host.statue().destroy();
        net.settle();
        LabRoot cy = net.join(DEFAULTS.withPlayerName("Cy"));
        cy.diary().take();
        assertSettlesInAgreement();

        assertThat(cy.diary().take())
                .containsExactly(
                        "hero: start at 7",
                        "joined Ann",
                        "joined Bob",
                        "joined Cy",
                        "Hero: owner null>Ann",
                        "Hero: target hero with 7",
                        "Hero: items [rope, lamp]",
                        "hero: health 50>7",
                        "connected");
        assertThat(cy.statue().isDestroyed()).isTrue();
        assertThat(cy.samples().gusts).isZero();
    }

    @Test
    void fieldsPastTheSixtyFourthAndInheritedOnesSync() {
        start();
        network(host).give(host.wide().object(), seatOf(ann));
        host.wide().a0 = 1;
        host.wide().a63 = 2;
        host.wide().b0 = 3;
        host.wide().b63 = 4;
        host.wide().last = 5;
        net.settle();
        ann.wide().tail.add(6);
        ann.wide().last = 9;
        assertSettlesInAgreement();

        Wide got = bob.wide();
        assertThat(List.of(got.a0, got.a63, got.b0, got.b63, got.last, got.tail, got.hooks))
                .containsExactly(1, 2, 3L, 4L, 5, List.of(6), 1);
    }

    @Test
    void auditNamesAFieldThatChangedBehindTheWrappersBack() throws Exception {
        start();
        Hero.class.getField("health").setInt(host.hero(), 3);

        assertThatThrownBy(net::tick).hasMessageStartingWith("Hero.health on Hero changed without a write");
        assertThatThrownBy(net::assertAgreed)
                .hasMessage("Client 1 disagrees about Hero.health on Hero: 3 on the host, 80 on the client");
    }

    @Test
    void codecThatThrowsCostsOnlyItsOwnField() {
        net.withWorldSettings(WorldSettings.defaults()).withAudit(false);
        start();
        host.samples().whole = 4;
        host.samples().token = new UUID(0x6000, 0);
        host.samples().rough = 2;
        host.statue().coins = 5;
        net.settle();

        assertThat(Arrays.asList(ann.samples().whole, ann.samples().token, ann.samples().rough, ann.statue().coins))
                .containsExactly(4, null, 2.0, 5);
        assertThat(logged()).singleElement().asString().contains("Encoding Samples.token failed on Samples");
    }

    @Test
    void onlyChangesTravelAndTheyAreEncodedOnceForAll() {
        start();
        Traffic before = net.traffic();
        host.hero().health = 80;
        host.statue().coins = 1;
        host.statue().coins = 2;
        net.tick();
        Traffic after = net.traffic();

        assertThat(after.byMember().get("Pouch.coins") - before.byMember().get("Pouch.coins"))
                .isOne();
        assertThat(after.byMember().get("Hero.health"))
                .isEqualTo(before.byMember().get("Hero.health"));
        // For each client: the message's kind, the record's, the id, the mask, the value and the end.
        assertThat(after.fromHost() - before.fromHost()).isEqualTo(2 * 6);
    }

    @Test
    void idleWorldSendsOnlyKeepAlivesAndRarePulsesAndStaysConnected() {
        start();
        net.advance(1);
        Traffic before = net.traffic();
        net.advance(60);
        Traffic after = net.traffic();

        assertThat(after.byMember()).isEqualTo(before.byMember());
        long pulses = 2 * 6 * 11;
        assertThat(after.fromHost() - before.fromHost()).isBetween(2 * 55L, 2 * 60L + pulses);
        assertThat(after.toHost() - before.toHost()).isBetween(2 * 2 * 55L, 2 * 2 * 60L + pulses);
        assertSettlesInAgreement();
    }
}
