package dev.scenewire.internal.save;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Log lines about a file, which belong to no one world. Any thread may write them. */
final class SaveLog {
    private static final String LINE = "[Scenewire] [Memory] {}";

    private SaveLog() {}

    static void warn(String message) {
        logger().warn(LINE, message);
    }

    static void error(String message) {
        logger().error(LINE, message);
    }

    private static Logger logger() {
        return LoggerFactory.getLogger("dev.scenewire.Memory");
    }
}
