package dev.scenewire.netty.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.net.InetSocketAddress;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class RetryTokensTest {
    private static final InetSocketAddress CLIENT = new InetSocketAddress("127.0.0.1", 4000);
    private static final byte[] ID = {1, 2, 3, 4, 5, 6, 7, 8};

    private long now = 123;
    private boolean allowed = true;
    private final RetryTokens tokens = new RetryTokens(() -> false, client -> allowed, () -> now);
    private final byte[] token = issue();

    @Test
    void tokenGivesTheFirstIdBackUntilItExpires() {
        now += RetryTokens.LIFETIME_MILLIS;
        assertThat(Arrays.copyOfRange(token, check(token, CLIENT), token.length))
                .isEqualTo(ID);

        now++;
        assertThat(check(token, CLIENT)).isEqualTo(-1);
    }

    @Test
    void tokenHoldsForOneAddressAndOneHost() {
        assertThat(check(token, new InetSocketAddress("127.0.0.2", 4000))).isEqualTo(-1);
        assertThat(check(token, new InetSocketAddress("127.0.0.1", 4001))).isEqualTo(-1);
        assertThat(new RetryTokens(() -> false, client -> allowed, () -> now)
                        .validateToken(Unpooled.wrappedBuffer(token), CLIENT))
                .isEqualTo(-1);
    }

    @Test
    void noByteOfATokenCanBeChangedOrLeftOut() {
        for (int i = 0; i < token.length; i++) {
            byte[] changed = token.clone();
            changed[i] ^= 1;

            assertThat(check(changed, CLIENT)).isEqualTo(-1);
            assertThat(check(Arrays.copyOf(token, i), CLIENT)).isEqualTo(-1);
        }
    }

    @Test
    void tokenDoesNotHelpAClientThatIsOverItsRate() {
        allowed = false;

        assertThat(check(token, CLIENT)).isEqualTo(-1);
    }

    private byte[] issue() {
        ByteBuf out = Unpooled.buffer();
        tokens.writeToken(out, Unpooled.wrappedBuffer(ID), CLIENT);
        return ByteBufUtil.getBytes(out);
    }

    private int check(byte[] bytes, InetSocketAddress from) {
        return tokens.validateToken(Unpooled.wrappedBuffer(bytes), from);
    }
}
