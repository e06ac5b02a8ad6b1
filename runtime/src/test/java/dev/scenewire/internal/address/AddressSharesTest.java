package dev.scenewire.internal.address;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddressSharesTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 1", "32, 32", "33, 32", "44, 33", "256, 192", "2147483647, 1610612736"})
    void shareIsThreeQuartersButAllOfASmallLimit(int limit, int share) {
        assertThat(AddressShares.of(limit)).isEqualTo(share);
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.7:1, 192.0.2.7:2, true",
        "192.0.2.7:1, 192.0.2.7, true",
        "192.0.2.7:1, [::ffff:192.0.2.7]:2, true",
        "192.0.2.7:1, 192.0.2.8:1, false",
        "[::ffff:192.0.2.7]:1, [::ffff:192.0.2.8]:1, false",
        "[2001:db8:0:1::1]:1, [2001:DB8:0:1:ffff:2:3:4]:2, true",
        "[2001:db8:0:1::1]:1, [2001:db8:0:2::1]:1, false",
        "[fe80::1%nowhere0]:1, [fe80::2], true",
        "client 1, client 2, false",
        "[:::]:1, [:::]:2, false"
    })
    void sourceIsAnIpv4AddressOrAnIpv6Network(String one, String other, boolean same) {
        assertThat(AddressShares.sourceOf(one).equals(AddressShares.sourceOf(other)))
                .isEqualTo(same);
    }
}
