package org.goconform.sh4;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.goconform.sh4.cpu.Bus;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;

/** The Dreamcast's address space, as far as the board has it: RAM, store queues and the timer. */
final class MemoryMap implements Bus {
  private static final int STORE_QUEUE_AREA = 0xE0000000;
  private static final int QACR0 = 0xFF000038;
  private static final int QACR1 = 0xFF00003C;
  private static final int TCNT0 = 0xFFD8000C;
  private static final int TCNT1 = 0xFFD80018;
  private static final int TCNT2 = 0xFFD80024;
  private static final int QUEUE_WORDS = 8;
  private static final int QACR_INDEX = 2 * QUEUE_WORDS;

  private final Board board;
  private final Ram ram;

  /** Both store queues, then QACR0 and QACR1. */
  private final int[] devices = new int[QACR_INDEX + 2];

  private @Nullable TrapHandler trapHandler;
  private @Nullable Consumer<Supplier<Fault>> lostTransfers;
  private long uses;

  MemoryMap(Board board, Ram ram) {
    this.board = board;
    this.ram = ram;
  }

  /** RAM repeats four times in area 3, which shows in every region but P4. */
  static boolean isRam(int address) {
    return (address >>> 26 & 7) == 3 && address >>> 29 != 7;
  }

  private static boolean isStoreQueue(int address) {
    return address >>> 26 == STORE_QUEUE_AREA >>> 26;
  }

  int[] devices() {
    return devices;
  }

  long uses() {
    return uses;
  }

  void onLostTransfer(Consumer<Supplier<Fault>> listener) {
    lostTransfers = listener;
  }

  void onTrap(TrapHandler handler) {
    trapHandler = handler;
  }

  @Override
  public int fetch(int address) {
    requireAligned("jump to", 2, address);
    if (!isRam(address)) {
      throw unmapped("jump to", address);
    }
    return ram.read(2, address & (Ram.SIZE - 1)) & 0xFFFF;
  }

  @Override
  public long read(int size, int address) {
    requireAligned("read of", size, address);
    if (size == 8) {
      return Integer.toUnsignedLong((int) read(4, address)) | read(4, address + 4) << 32;
    }
    if (isRam(address)) {
      return ram.read(size, address & (Ram.SIZE - 1));
    }
    if (size == 4 && (address == TCNT0 || address == TCNT1 || address == TCNT2)) {
      uses++;
      return ~board.timer();
    }
    if (size == 4 && (address == QACR0 || address == QACR1)) {
      return devices[QACR_INDEX + (address - QACR0) / 4];
    }
    throw unmapped("read of", address);
  }

  @Override
  public void write(int size, int address, long value) {
    requireAligned("write to", size, address);
    if (size == 8) {
      write(4, address, value);
      write(4, address + 4, value >> 32);
    } else if (isRam(address)) {
      ram.write(size, address & (Ram.SIZE - 1), (int) value);
    } else if (size == 4 && isStoreQueue(address)) {
      devices[address >> 2 & (QACR_INDEX - 1)] = (int) value;
    } else if (size == 4 && (address == QACR0 || address == QACR1)) {
      devices[QACR_INDEX + (address - QACR0) / 4] = (int) value & 0x1C;
    } else {
      throw unmapped("write to", address);
    }
  }

  /** With the MMU off, a queue goes to bits 25 to 5 of the address, in the area that QACR names. */
  @Override
  public void prefetch(int address) {
    if (!isStoreQueue(address)) {
      return;
    }
    int queue = address >> 5 & 1;
    int destination = devices[QACR_INDEX + queue] << 24 | (address & 0x03FFFFE0);
    uses++;
    if (!isRam(destination)) {
      Supplier<Fault> fault =
          () ->
              unmapped(
                  "store queue transfer (QACR"
                      + queue
                      + " = "
                      + devices[QACR_INDEX + queue]
                      + ") to",
                  destination);
      if (lostTransfers == null || devices[QACR_INDEX + queue] != 0) {
        throw fault.get();
      }
      lostTransfers.accept(fault);
      return;
    }
    for (int i = 0; i < QUEUE_WORDS; i++) {
      write(4, destination + 4 * i, devices[queue * QUEUE_WORDS + i]);
    }
  }

  @Override
  public void trap(int number) {
    if (trapHandler == null) {
      throw board.fault(Fault.Kind.TRAP, "trapa #" + number);
    }
    trapHandler.handle(board, number);
  }

  @Override
  public void raise(Event event) {
    throw switch (event) {
      case ILLEGAL_INSTRUCTION ->
          board.fault(Fault.Kind.ILLEGAL_INSTRUCTION, "illegal instruction");
      case ILLEGAL_SLOT -> board.fault(Fault.Kind.ILLEGAL_SLOT, "illegal instruction");
      case PRIVILEGED_INSTRUCTION ->
          board.fault(
              board.inSlot() ? Fault.Kind.ILLEGAL_SLOT : Fault.Kind.ILLEGAL_INSTRUCTION,
              "privileged instruction in user mode");
      case FPU_DISABLED -> board.fault(Fault.Kind.FPU_DISABLED, "FPU instruction with SR.FD set");
      case FPU_EXCEPTION -> board.fault(Fault.Kind.FPU_EXCEPTION, "floating-point exception");
      case SLEEP -> board.fault(Fault.Kind.SLEEP, "sleep with no interrupt to end it");
    };
  }

  private void requireAligned(String access, int size, int address) {
    if ((address & (size - 1)) != 0) {
      throw board.fault(Fault.Kind.ADDRESS_ERROR, "unaligned " + size + "-byte " + access, address);
    }
  }

  private Fault unmapped(String access, int address) {
    return board.fault(Fault.Kind.UNMAPPED, access + " unmapped address", address);
  }
}
