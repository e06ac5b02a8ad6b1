package dev.scenewire.netty.internal.error;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scenewire.net.Disconnect.Reason;
import dev.scenewire.net.Transport.Connection;
import dev.scenewire.net.Transport.Endpoint;
import dev.scenewire.netty.SocketTest;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import java.net.BindException;
import java.net.ConnectException;
import java.net.SocketException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a player reads when hosting or joining fails. */
class ErrorHintsTest extends SocketTest {
    private static String withoutPin(Endpoint host) {
        return host.address().split("#")[0];
    }

    @ParameterizedTest
    @EnumSource
    void takenPortSaysToFreeItOrChooseAnother(Scheme scheme) {
        String address = withoutPin(listen(scheme));

        assertThatThrownBy(() -> listen(address, LIMITS))
                .hasMessage(
                        "Cannot listen on %s: %sport %d is already in use. Stop the program that has it, which may be"
                                + " another copy of this game, or choose another port",
                        address,
                        scheme == Scheme.QUIC ? "UDP " : "",
                        Address.parse(address).port());
    }

    /** Binding sends nothing, and that address is reserved for documentation. */
    @ParameterizedTest
    @EnumSource
    void addressThatIsNotThisMachinesSaysWhereToListen(Scheme scheme) {
        assertThatThrownBy(() -> listen(scheme.prefix() + "192.0.2.7:7777", LIMITS))
                .hasMessageContaining("192.0.2.7 is not an address of this machine. Listen on 0.0.0.0");
        assertThatThrownBy(() -> listen(scheme.prefix() + "nowhere.invalid:7777", LIMITS))
                .hasMessageContaining("unknown host. Check the name's spelling, or listen on 0.0.0.0");
    }

    /** Tests may run as root, and in English, so these failures are made up. */
    @Test
    void privilegedPortAndWordsInAnotherLanguageHaveAFixToo() {
        Address address = Address.parse("ws://:80");

        assertThat(ErrorHints.onListening(address, new BindException("Permission denied")))
                .isEqualTo("this user has no permission for port 80. Choose another port, from 1024 up");
        assertThat(ErrorHints.onListening(address, new BindException("Keine Berechtigung")))
                .startsWith(
                        "Keine Berechtigung. Check that no other program has port 80 and that this user may use it");
    }

    @ParameterizedTest
    @EnumSource
    void absentHostSaysToCheckThatItRunsAndLeavesThePinOut(Scheme scheme) {
        Endpoint gone = listen(scheme);
        gone.close();

        assertThat(next(connect(gone.address()).poll()::ended).detail())
                .startsWith("the connection with " + withoutPin(gone) + " could not be made: ")
                .endsWith("Check that the host is running, on " + scheme.prefix() + " and port "
                        + Address.parse(gone.address()).port());
    }

    @ParameterizedTest
    @EnumSource
    void unknownNameSaysToCheckItsSpelling(Scheme scheme) {
        assertEnds(
                connect(scheme.prefix() + "nowhere.invalid:7777").poll(),
                Reason.CONNECTION_LOST,
                "unknown host. Check the name's spelling, and that this machine is online");
    }

    @Test
    void anotherMachineMayListenOnLoopbackOrBeOutOfReach() {
        Address address = Address.parse("tcp://play.example.com:7777");

        assertThat(ErrorHints.onJoining(address, new ConnectException("Connection refused")))
                .endsWith("and that it listens on 0.0.0.0 to let others in");
        assertThat(ErrorHints.onJoining(address, new SocketException("Network is unreachable")))
                .isEqualTo("Check the address, that this machine is online, and that no firewall is in the way");
    }

    @ParameterizedTest
    @CsvSource({
        "WS, WSS, it uses ws:// and not wss://",
        "WSS, WS, it uses wss:// and not ws://",
        "TCP, WSS, it uses tcp:// and not ws:// or wss://"
    })
    void wrongSchemeIsNamedAsALikelyCause(Scheme client, Scheme host, String advice) {
        Connection connection = connect(withoutPin(listen(host)).replace(host.prefix(), client.prefix()))
                .poll();
        send(connection, "hello");

        assertEnds(connection, Reason.CONNECTION_LOST, advice);
    }

    @ParameterizedTest
    @EnumSource
    void hostThatHadAnsweredIsNotBlamedOnTheAddress(Scheme scheme) {
        Pair pair = pair(scheme);
        send(pair.atHost(), "welcome");
        receive(pair.atClient());
        pair.atHost().close();

        assertEnds(pair.atClient(), Reason.CONNECTION_LOST, "The host may have stopped");
    }
}
