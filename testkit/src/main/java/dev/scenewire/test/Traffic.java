package dev.scenewire.test;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;

/**
 * What a session has sent so far.
 *
 * @param fromHost the bytes of all messages to clients
 * @param toHost the bytes of all messages from clients
 * @param byMember the bytes of values and arguments under names such as {@code Hero.x} and {@code Hero.drink()}. Each
 *     counts once for each peer that encoded it, however many received it
 */
public record Traffic(long fromHost, long toHost, SortedMap<String, Long> byMember) {
    /** The totals, then the members, dearest first. */
    @Override
    public String toString() {
        return byMember.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(member -> String.format(Locale.ROOT, "\n%10d  %s", member.getValue(), member.getKey()))
                .collect(Collectors.joining("", fromHost + " bytes from the host, " + toHost + " to it", ""));
    }
}
