package org.goconform.sh4.timing;

import static org.goconform.sh4.cpu.Registers.FPSCR;
import static org.goconform.sh4.cpu.Registers.T;

import org.jspecify.annotations.Nullable;

/** Finds the cycle in which each instruction issues: in order, and at most two at a time. */
final class Pipeline {
  private static final int PRECISION_BIT = 19;

  final Caches caches = new Caches();

  /** By precision and word, as they are first met. */
  private final @Nullable Operation[] operations = new Operation[2 << Character.SIZE];

  /** When each register can be read, by a clock that stands still while the pipeline is frozen. */
  private final long[] readyAt = new long[Long.SIZE];

  private long loaded;
  private long frozen;
  private long issuedAt;
  private long nextAt;
  private long fpuAt;
  private long dividerAt;

  /** The last instruction, if the next one may still join it. */
  private @Nullable Operation single;

  /** When the target of a taken branch can issue, or 0. */
  private long targetAt;

  long cycles() {
    return nextAt + frozen;
  }

  /** Lets time pass in which nothing issues. */
  void freeze(long cycles) {
    frozen += cycles;
  }

  /** Takes an instruction that is about to run, with the registers as they are before it. */
  void issue(int[] registers, int pc, int word, boolean inSlot) {
    Operation operation = operation(word, registers[FPSCR] >> PRECISION_BIT & 1);
    Schedule schedule = operation.schedule;
    boolean isTarget = targetAt != 0 && !inSlot;
    long fetchedAt = caches.fetch(pc, cycles());
    boolean fetched = fetchedAt == cycles();
    freeze(fetchedAt - cycles());

    long at = Math.max(operandsAt(operation), isTarget ? targetAt : 0);
    at = Math.max(at, schedule.holdsFpu() > 0 ? fpuAt : 0);
    at = Math.max(at, schedule.holdsDivider() > 0 ? dividerAt : 0);
    Operation first = single;
    boolean paired =
        first != null
            && fetched
            && at <= issuedAt
            && first.schedule.group().pairsWith(schedule.group());
    issuedAt = paired ? issuedAt : Math.max(at, nextAt);
    nextAt = issuedAt + schedule.issue();
    // A fetch is an aligned pair of words, so a branch to the second of them gets only that one.
    single = paired || (isTarget && (pc & 2) != 0) ? null : operation;
    targetAt = isTarget ? 0 : targetAt;
    complete(operation, registers, pc);
  }

  private Operation operation(int word, int precision) {
    int index = precision << Character.SIZE | word;
    Operation operation = operations[index];
    if (operation == null) {
      operation = new Operation(word, precision == 1);
      operations[index] = operation;
    }
    return operation;
  }

  /** It also waits to write a register until an earlier, slower instruction has. */
  private long operandsAt(Operation operation) {
    long at = 0;
    for (long rest = operation.reads; rest != 0; rest &= rest - 1) {
      int register = Long.numberOfTrailingZeros(rest);
      at = Math.max(at, readyAt[register] + ((operation.early & loaded) >>> register & 1));
    }
    for (long rest = operation.writes; rest != 0; rest &= rest - 1) {
      at = Math.max(at, readyAt[Long.numberOfTrailingZeros(rest)] - operation.schedule.latency());
    }
    return at;
  }

  private void complete(Operation operation, int[] registers, int pc) {
    Schedule schedule = operation.schedule;
    ready(operation.steps, issuedAt + 1);
    ready(operation.writes, issuedAt + schedule.latency());
    loaded &= ~(operation.writes | operation.steps);
    loaded |= operation.access == Operation.Access.READ ? operation.writes : 0;
    fpuAt = Math.max(fpuAt, issuedAt + schedule.holdsFpu());
    dividerAt = Math.max(dividerAt, issuedAt + schedule.holdsDivider());
    if (operation.branch && (operation.takenIf < 0 || operation.takenIf == registers[T])) {
      targetAt = issuedAt + schedule.latency();
    }
    if (operation.access != Operation.Access.NONE) {
      freeze(
          caches.access(operation.access, operation.address(registers, pc), cycles()) - cycles());
    }
  }

  private void ready(long registers, long at) {
    for (long rest = registers; rest != 0; rest &= rest - 1) {
      readyAt[Long.numberOfTrailingZeros(rest)] = at;
    }
  }
}
