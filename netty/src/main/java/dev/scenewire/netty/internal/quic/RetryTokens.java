package dev.scenewire.netty.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * Makes a client prove that it receives at its address, before the host keeps anything for it. A token is its time of
 * issue, a MAC and the client's first connection id. The MAC covers both, and the address, under this listener's key.
 */
final class RetryTokens implements QuicTokenHandler {
    static final long LIFETIME_MILLIS = 20_000;

    private static final String ALGORITHM = "HmacSHA256";
    private static final int MAC_BYTES = 32;
    private static final int ID_OFFSET = Long.BYTES + MAC_BYTES;
    private static final int INVALID = -1;

    private final BooleanSupplier allowsUnproven;
    private final Predicate<InetSocketAddress> allowsProven;
    private final LongSupplier millis;
    private final long start;
    private final Mac mac;

    /** A token costs a round trip, so it is asked for only where {@code allowsUnproven} says no. */
    RetryTokens(BooleanSupplier allowsUnproven, Predicate<InetSocketAddress> allowsProven, LongSupplier millis) {
        this.allowsUnproven = allowsUnproven;
        this.allowsProven = allowsProven;
        this.millis = millis;
        this.start = millis.getAsLong();
        try {
            mac = Mac.getInstance(ALGORITHM);
            mac.init(KeyGenerator.getInstance(ALGORITHM).generateKey());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, impossible);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress client) {
        if (allowsUnproven.getAsBoolean()) {
            return false;
        }
        long now = millis.getAsLong() - start;
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeLong(now).writeBytes(sign(now, client, id)).writeBytes(id);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress client) {
        if (token.readableBytes() < ID_OFFSET || token.readableBytes() > maxTokenLength()) {
            return INVALID;
        }
        ByteBuf rest = token.slice();
        long issued = rest.readLong();
        byte[] given = ByteBufUtil.getBytes(rest.readSlice(MAC_BYTES));
        boolean genuine = MessageDigest.isEqual(given, sign(issued, client, ByteBufUtil.getBytes(rest)));
        boolean fresh = millis.getAsLong() - start - issued <= LIFETIME_MILLIS;
        return genuine && fresh && allowsProven.test(client) ? ID_OFFSET : INVALID;
    }

    @Override
    public int maxTokenLength() {
        return ID_OFFSET + Quic.MAX_CONN_ID_LEN;
    }

    private byte[] sign(long issued, InetSocketAddress client, byte[] connectionId) {
        byte[] ip = client.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(Long.BYTES + 2 * Integer.BYTES)
                .putLong(issued)
                .putInt(client.getPort())
                .putInt(ip.length)
                .array());
        mac.update(ip);
        return mac.doFinal(connectionId);
    }
}
