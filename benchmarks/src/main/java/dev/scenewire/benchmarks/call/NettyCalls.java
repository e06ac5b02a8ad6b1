package dev.scenewire.benchmarks.call;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ManualIoEventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** Netty with no thread of its own: the game's loop runs its event loops. The orders of a frame go in one buffer. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class NettyCalls extends Exchange {
    private static final int LONGEST_FRAME = 1 << 20;

    private final ManualIoEventLoop hostLoop = new ManualIoEventLoop(Thread.currentThread(), NioIoHandler.newFactory());
    private final ManualIoEventLoop clientLoop =
            new ManualIoEventLoop(Thread.currentThread(), NioIoHandler.newFactory());
    private final Channel client;
    private BufferOrders stub;

    public NettyCalls(int batch, int mix) throws IOException {
        super(batch, mix);
        Channel listener = await(new ServerBootstrap()
                .group(hostLoop)
                .channel(NioServerSocketChannel.class)
                .childHandler(framesTo(channel -> {
                    Orders game = new Referee(
                            batch,
                            digest ->
                                    send(channel, newFrame(channel, Long.BYTES).writeLong(digest)));
                    return frame -> BufferOrders.readAll(frame, game);
                }))
                .bind(LOOPBACK, 0));
        client = await(new Bootstrap()
                .group(clientLoop)
                .channel(NioSocketChannel.class)
                .handler(framesTo(channel -> frame -> hear(frame.readLong())))
                .connect(listener.localAddress()));
        stub = new BufferOrders(newFrame(client, 0));
    }

    @Override
    Orders orders() {
        return stub;
    }

    @Override
    void flush() {
        int size = stub.out().readableBytes();
        send(client, stub.out());
        // With room to spare, so that it seldom has to grow.
        stub = new BufferOrders(newFrame(client, 64 + size + size / 4));
    }

    @Override
    void poll() {
        hostLoop.runNow();
        clientLoop.runNow();
    }

    @Override
    public void close() {
        stub.out().release();
        for (ManualIoEventLoop loop : List.of(clientLoop, hostLoop)) {
            loop.shutdownGracefully(0, 0, TimeUnit.SECONDS);
            while (!loop.isTerminated()) {
                loop.runNow();
            }
        }
    }

    private Channel await(ChannelFuture opening) throws IOException {
        pollUntil(opening::isDone);
        return opening.syncUninterruptibly().channel();
    }

    private static ByteBuf newFrame(Channel channel, int room) {
        return channel.alloc().ioBuffer(Integer.BYTES + room).writeInt(0);
    }

    private static void send(Channel channel, ByteBuf frame) {
        channel.writeAndFlush(frame.setInt(0, frame.readableBytes() - Integer.BYTES), channel.voidPromise());
    }

    private static ChannelHandler framesTo(Function<Channel, Consumer<ByteBuf>> readerOf) {
        return new ChannelInitializer<>() {
            @Override
            protected void initChannel(Channel channel) {
                Consumer<ByteBuf> reader = readerOf.apply(channel);
                channel.pipeline()
                        .addLast(new LengthFieldBasedFrameDecoder(LONGEST_FRAME, 0, Integer.BYTES, 0, Integer.BYTES))
                        .addLast(new SimpleChannelInboundHandler<ByteBuf>() {
                            @Override
                            protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
                                reader.accept(frame);
                            }
                        });
            }
        };
    }
}
