package org.goconform.guest.machine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;

/**
 * What stopped a CPU.
 *
 * @param hung whether it was the budget, rather than a fault
 * @param address what it tried to fetch, read or write
 * @param code the instructions around the fault, where they can be shown
 */
public record Crash(
    boolean hung, int address, String message, List<String> backtrace, List<String> code) {
  /** The linker puts each symbol that an archive lacks in this unmapped megabyte. */
  private static final int MISSING = 0xBAD00000;

  public static boolean isMissing(int address) {
    return (address & 0xFFF00000) == MISSING;
  }

  /** The end of a program that needs entry points which the runtime does not have. */
  public static String lacks(String symbols) {
    return "the runtime lacks " + symbols;
  }

  /** The host followed a pointer that the runtime gave it, and found no memory there. */
  public static Crash wildPointer(int address) {
    String message = "a pointer leads outside memory, to 0x%08x".formatted(address);
    return new Crash(false, address, message, List.of(), List.of());
  }

  /** The end of the program, with its cause on the first line. */
  public Halt halt(Machine machine) {
    if (isMissing(address)) {
      Optional<String> symbol = machine.symbolAt(address & ~0xFF);
      if (symbol.isPresent() && Extension.ending(List.of(symbol.get())) == Ending.NOT_RUN) {
        return Extension.lacking(List.of(symbol.get()));
      }
      return new Halt(
          Ending.CRASHED, withBacktrace(symbol.map(Crash::lacks).orElse(message), backtrace));
    }
    // Reports keep the first lines, so the instruction at fault comes before all else.
    String culprit = indented(code.stream().filter(line -> line.startsWith(">")).toList());
    return new Halt(
        hung ? Ending.TIMED_OUT : Ending.CRASHED,
        withBacktrace(message + culprit, backtrace) + indented(code));
  }

  private static String indented(List<String> lines) {
    return lines.stream().map(line -> "\n  " + line).collect(Collectors.joining());
  }

  static String withBacktrace(String cause, List<String> backtrace) {
    return cause + backtrace.stream().map(line -> "\n  at " + line).collect(Collectors.joining());
  }
}
