package org.goconform.guest.program;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The parts of a Dreamcast that the board lacks, and how a program gives away that it needs one.
 */
enum Device {
  VIDEO(
      "video",
      "vid|pvr|plx|bfont|vram|gl",
      0x005F8000,
      0x005FA000,
      0x04000000,
      0x08000000,
      0x10000000,
      0x14000000),
  SOUND("sound", "snd|spu|aica|sndoggvorbis", 0x00700000, 0x01000000),
  CONTROLLERS("controllers", "maple|cont|kbd|mouse|vmu|vmufs|purupuru", 0x005F6C00, 0x005F6D00),
  DISC("a disc or a file system", "cdrom|fs", 0x005F7000, 0x005F7500),
  // The system board's interrupt registers, the CPU's controller, and the timers' control.
  INTERRUPTS(
      "interrupts",
      "irq|asic|vblank|thd|timer_primary",
      0x005F6900,
      0x005F6A00,
      0x1FD00000,
      0x1FD00020,
      0x1FD80000,
      0x1FD80030);

  private static final int PHYSICAL = 0x1FFFFFFF;

  private final String noun;
  private final Pattern symbols;

  @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to it.
  private final int[] ranges;

  /**
   * Describes one.
   *
   * @param prefixes of the names in KallistiOS and its ports
   * @param ranges physical addresses, in pairs of a start and an end
   */
  Device(String noun, String prefixes, int... ranges) {
    this.noun = noun;
    this.symbols = Pattern.compile("(" + prefixes + ")[_A-Z].*");
    this.ranges = ranges;
  }

  static Optional<Device> at(int address) {
    return Stream.of(values()).filter(device -> device.holds(address)).findFirst();
  }

  static Optional<Device> behind(String symbol) {
    return Stream.of(values())
        .filter(device -> device.symbols.matcher(symbol).matches())
        .findFirst();
  }

  private boolean holds(int address) {
    for (int i = 0; i < ranges.length; i += 2) {
      if ((address & PHYSICAL) >= ranges[i] && (address & PHYSICAL) < ranges[i + 1]) {
        return true;
      }
    }
    return false;
  }

  String refusal() {
    return "the program needs " + noun + ", which the emulated board does not have";
  }
}
