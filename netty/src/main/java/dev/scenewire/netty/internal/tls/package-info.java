/**
 * Certificates, keys and trust for {@code wss://} and {@code quic://}. Start at {@link HostCertificate} for a host, and
 * {@link HostTrustManager} for a client.
 *
 * <ul>
 *   <li>A client accepts a host only by the address's pin, or else by a trusted chain and the host's name.
 *   <li>PEM files are read and checked when the transport is configured, never during a handshake.
 * </ul>
 */
@NullMarked
package dev.scenewire.netty.internal.tls;

import org.jspecify.annotations.NullMarked;
