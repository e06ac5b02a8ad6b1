package dev.scenewire.netty.internal.address;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.scenewire.netty.NettyTransport;
import java.net.InetSocketAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        tcp://example.com:7777    | tcp://example.com:7777
        '  TcP://game_host:1 '    | tcp://game_host:1
        tcp://:7777               | tcp://127.0.0.1:7777
        tcp://0.0.0.0:0           | tcp://0.0.0.0:0
        tcp://[::1]:65535         | tcp://[::1]:65535
        WS://:80                  | ws://127.0.0.1:80
        ws://example.com/game     | ws://example.com:80/game
        ws://[::1]                | ws://[::1]:80
        ws://example.com?a=b:1/c  | ws://example.com:80/?a=b:1/c
        wss://example.com:1?a=b   | wss://example.com:1/?a=b
        wss://example.com/game    | wss://example.com:443/game
        ws://[::1]:80/A/b:c?d=%20 | ws://[::1]:80/A/b:c?d=%20
        """)
    void goodAddressIsNormalised(String given, String normal) {
        assertThat(NettyTransport.of(given)).hasToString(normal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ''                     | no scheme. Start it with one of tcp://, ws://, wss://, quic://
        localhost:7777         | no scheme. Start it with one of tcp://, ws://, wss://, quic://
        udp://host:443         | unsupported scheme. Use one of tcp://, ws://, wss://, quic://
        quic://host:443/game   | End it after the port
        quic://host:1#sha256=0 | bad pin. End it with #sha256= and 64 hex digits
        wss://host:443/game#   | bad pin
        tcp://host             | no port. Add one, as in tcp://host:7777
        tcp://host:            | no port
        tcp://                 | no port
        quic://[::1]           | no port. Add one, as in quic://[::1]:7777
        tcp://host:1?a=b       | has a path or a query
        tcp://host:65536       | bad port. Use a number from 1 to 65535
        tcp://host:-1          | bad port
        tcp://host:http        | bad port
        tcp://host:99999999999 | bad port
        tcp://::1:7777         | IPv6 in brackets
        tcp://[::1:7777        | bad host
        tcp://[host]:7777      | bad host
        tcp://me@host:7777     | bad host
        tcp://my host:7777     | bad host
        tcp://host:7777/game   | End it after the port
        ws://host:80/my game   | bad path
        ws://host:80/game#top  | ws:// has no certificates
        ws://host:80/café      | bad path
        """)
    void badAddressIsRefusedWithTheFix(String given, String fix) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NettyTransport.of(given))
                .withMessageContaining('"' + given + '"')
                .withMessageContaining(fix);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quic://host:7777", "quic://[::1]:7777", "wss://host:443/game?a=b"})
    void pinMayBeWrittenAsOpenSslPrintsIt(String address) {
        assertThat(NettyTransport.of(address + "#SHA256=" + "AB:".repeat(31) + "AB"))
                .hasToString(address + "#sha256=" + "ab".repeat(32));
    }

    @ParameterizedTest
    @CsvSource({
        "quic://example.com:1, true",
        "wss://example.com, true",
        "tcp://:1, true",
        "tcp://127.8.9.10:1, true",
        "ws://[::1]:1, true",
        "ws://LocalHost:1, true",
        "tcp://0.0.0.0:1, false",
        "tcp://192.0.2.7:1, false",
        "tcp://[2001:db8::1]:1, false",
        "tcp://127.0.0.1.example.com:1, false",
        "ws://localhost.example.com:1, false",
        "ws://game_host:1, false"
    })
    void onlyEncryptionOrLoopbackByItsTextIsConfidential(String address, boolean confidential) {
        assertThat(NettyTransport.of(address).isConfidential()).isEqualTo(confidential);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "[::]"})
    void wildcardIsJoinedOnLoopback(String wildcard) {
        Address bound = Address.parse("ws://" + wildcard + ":0/game").boundTo(new InetSocketAddress(wildcard, 4321));

        assertThat(bound).hasToString("ws://127.0.0.1:4321/game");
    }
}
