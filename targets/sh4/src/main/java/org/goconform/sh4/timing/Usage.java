package org.goconform.sh4.timing;

/**
 * What some code has cost.
 *
 * @param operandMisses lines that its loads, stores and prefetches had to read from memory
 * @param writeBacks changed lines that it sent to memory, mostly by pushing them out
 */
public record Usage(
    long cycles, long instructions, long instructionMisses, long operandMisses, long writeBacks) {
  public static final Usage NONE = new Usage(0, 0, 0, 0, 0);

  public Usage plus(Usage other) {
    return new Usage(
        cycles + other.cycles,
        instructions + other.instructions,
        instructionMisses + other.instructionMisses,
        operandMisses + other.operandMisses,
        writeBacks + other.writeBacks);
  }
}
