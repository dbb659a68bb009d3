package org.goconform.sh4.cpu;

/** Everything outside the CPU but plain, aligned accesses to {@link Ram}. */
public interface Bus {
  /** An event at which the chip would leave the program. */
  enum Event {
    ILLEGAL_INSTRUCTION,
    ILLEGAL_SLOT,
    PRIVILEGED_INSTRUCTION,
    FPU_DISABLED,
    FPU_EXCEPTION,
    SLEEP
  }

  /** The instruction word at an address. */
  int fetch(int address);

  /** Reads 1, 2, 4 or 8 bytes. The bits above them are ignored. */
  long read(int size, int address);

  void write(int size, int address, long value);

  /** PREF. */
  void prefetch(int address);

  /** TRAPA. If this returns, the program goes on. */
  void trap(int number);

  /** If this returns, the instruction goes on. */
  void raise(Event event);
}
