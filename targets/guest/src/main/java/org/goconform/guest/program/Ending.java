package org.goconform.guest.program;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.goconform.guest.machine.Crash;
import org.goconform.sh4.Fault;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.sh4.cpu.Registers;

/**
 * How a program ended.
 *
 * @param report for the user, or empty if the program ended of its own accord
 */
public record Ending(int status, String report) {
  /** As a Go program exits after a panic, and as goconform does when it cannot run one. */
  static final int FAILED = 2;

  /** As from timeout(1). */
  static final int UNFINISHED = 124;

  /** As a shell reports a segmentation fault. */
  static final int FAULTED = 139;

  private static final int DEEPEST_SHOWN = 24;

  /** The linker gives an address to a symbol that nothing defines, too. */
  static boolean defines(Image image, String symbol) {
    return image.find(symbol).filter(found -> !Crash.isMissing(found.address())).isPresent();
  }

  static Ending of(int status, String cause, List<String> backtrace) {
    String frames =
        backtrace.stream()
            .limit(DEEPEST_SHOWN)
            .map(line -> "\n  at " + line)
            .collect(Collectors.joining());
    return new Ending(status, cause + frames + (backtrace.size() > DEEPEST_SHOWN ? "\n  ..." : ""));
  }

  /** Explains any fault but a spent budget. */
  static Ending of(Fault fault, Image image) {
    Optional<String> missing =
        Optional.of(fault.address() & ~0xFF)
            .filter(Crash::isMissing)
            .flatMap(image::symbolAt)
            .map(Symbol::name);
    if (missing.isPresent()) {
      return of(FAILED, lacking(missing.get()), fault.backtrace());
    }
    Optional<Device> device =
        switch (fault.kind()) {
          case SLEEP -> Optional.of(Device.INTERRUPTS);
          case UNMAPPED -> Device.at(fault.address()).filter(it -> isDeliberate(fault));
          default -> Optional.empty();
        };
    String cause =
        device.map(Device::refusal).orElseGet(() -> overflow(fault, image).orElse("CPU fault"));
    Ending ending =
        of(
            device.isPresent() ? FAILED : FAULTED,
            cause + ": " + fault.getMessage(),
            fault.backtrace());
    String code =
        fault.disassembly().stream().map(line -> "\n  " + line).collect(Collectors.joining());
    return new Ending(ending.status(), ending.report() + code);
  }

  /** Devices are used past the cache or through a store queue. Any other address is a wild one. */
  private static boolean isDeliberate(Fault fault) {
    int region = fault.address() >>> 29;
    return region == 5
        || region == 7
        || String.valueOf(fault.getMessage()).startsWith("store queue");
  }

  private static String lacking(String symbol) {
    if (symbol.equals("__go_init_main") || symbol.equals("main.main")) {
      return "the program has no func main in a package main";
    }
    if (symbol.equals("__go_go")) {
      return "the runtime has no goroutines; name one that has with --target sh4-gccgo:ARCHIVE";
    }
    return Device.behind(symbol)
        .map(device -> device.refusal() + ": it uses " + symbol)
        .orElse(
            "the program uses "
                + symbol
                + ", which neither its files, the runtime nor the board support define");
  }

  private static Optional<String> overflow(Fault fault, Image image) {
    return image
        .find("board_stack_bottom")
        .filter(
            bottom -> Integer.compareUnsigned(fault.register(Registers.SP), bottom.address()) < 0)
        .map(
            bottom ->
                "stack overflow, past "
                    + ((image.address("board_stack_top") - bottom.address()) >> 10)
                    + " KB");
  }
}
