package game;

import dev.scenewire.FixedRateLoop;
import dev.scenewire.netty.NettyTransport;
import java.io.UncheckedIOException;

/** With no arguments, takes a walk alone. {@code host [ADDRESS]} serves, and {@code join [ADDRESS]} walks there. */
public final class Main {
    private static int status;

    private Main() {}

    public static void main(String[] arguments) {
        String address = arguments.length > 1 ? arguments[1] : "tcp://:7777";
        try {
            switch (arguments.length > 0 ? arguments[0] : "alone") {
                case "alone" -> walk(MainRoot.load());
                case "host" -> serve(MainRoot.host(NettyTransport.of(address)));
                case "join" -> walk(MainRoot.join(NettyTransport.of(address)));
                default -> fail("usage: [host [ADDRESS] | join [ADDRESS]]");
            }
        } catch (IllegalArgumentException | UncheckedIOException badAddress) {
            fail(badAddress.getMessage());
        }
        System.exit(status);
    }

    private static void serve(MainRoot root) {
        System.out.println("Serving at " + root.world().network().address());
        FixedRateLoop.run(root.world());
    }

    private static void walk(MainRoot root) {
        Lobby lobby = root.lobby();
        lobby.entered.subscribe(lobby, hero -> {
            hero.moveX = 1;
            root.world().schedule(2, () -> {
                System.out.println("Walked to " + hero.x + ". Heroes here: " + lobby.heroes.size());
                root.world().close();
            });
        });
        lobby.dropped.subscribe(lobby, cause -> {
            status = 1; // The world has logged why.
            root.world().close();
        });
        FixedRateLoop.run(root.world());
    }

    private static void fail(String message) {
        System.err.println(message);
        status = 1;
    }
}
