package org.goconform.guest.machine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A 32-bit little-endian CPU with an image in its memory, for one thread at a time. A CPU fault, a
 * bad address and a spent budget are all thrown as {@link Crash#halt}.
 */
public interface Machine extends AutoCloseable {
  /** The symbol at which the stack pointer starts. */
  String STACK_TOP = "board_stack_top";

  int LONGEST_TEXT = 500;

  /** The address of a symbol, by its name in C. */
  OptionalInt address(String symbol);

  /** The symbol that starts at an address. */
  Optional<String> symbolAt(int address);

  /** Whether a function starts at an address. */
  boolean isFunction(int address);

  /** Calls a function. A hook may call again, below the current stack pointer. */
  int call(int function, int a, int b, int c, int d);

  /** Replaces a function. What the hook throws abandons the innermost {@link #call}. */
  void hook(int function, Hook hook);

  /** The callers of the running function, innermost first. */
  List<String> backtrace();

  /** Allows this many instructions from now. */
  void budget(long instructions);

  /** A count that only grows between restores. */
  long instructions();

  /** Remembers the state, with the stack pointer that later calls start from. */
  void snapshot();

  void restore();

  /** An unsigned byte. */
  int read8(int address);

  int read32(int address);

  byte[] read(int address, int length);

  /** The start of a C string, which is enough for a message. */
  default String text(int address) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < LONGEST_TEXT && read8(address + i) != 0; i++) {
      text.append((char) read8(address + i));
    }
    return text.toString();
  }

  void write8(int address, int value);

  void write32(int address, int value);

  void write(int address, byte[] bytes);

  default void clear(int address, int length) {
    write(address, new byte[length]);
  }

  @Override
  default void close() {}

  /** The host's stand-in for a function. */
  interface Hook {
    int call(int a, int b, int c, int d);
  }
}
