package org.goconform.guest.machine;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * A call that compiled code made into the runtime.
 *
 * @param function the entry point
 * @param text the call with its arguments and how it ended
 * @param source gives the file and line of the entry point, where they are known
 * @param printed how many bytes the program had printed before
 */
public record RuntimeCall(
    String function, String text, Supplier<Optional<String>> source, int printed) {}
