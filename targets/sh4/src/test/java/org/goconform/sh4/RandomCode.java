package org.goconform.sh4;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.InstructionSet;

/** Seeded instructions and operands that lean toward edges. */
final class RandomCode {
  private static final int[] EDGES = {
    0,
    1,
    2,
    -1,
    -2,
    31,
    32,
    33,
    -31,
    -32,
    -33,
    0x7F,
    0x80,
    0xFF,
    0x7FFF,
    0x8000,
    0xFFFF,
    0x10000,
    0x7FFFFFFF,
    0x80000000,
    0x80000001,
    0x3F800000,
    0xBF800000,
    0x7F800000,
    0xFF800000,
    0x7F7FFFFF,
    0x00800000,
    0x007FFFFF,
    0x4F000000,
    0xCF000000,
    0x7FBFFFFF,
    0x7FF00000,
    0x7FEFFFFF,
    0x00100000,
    0x3FF00000,
    0x41E00000,
    0x47F00000,
    0x38100000
  };

  /** The words of each instruction. */
  private static final Map<Instruction, List<Integer>> WORDS =
      IntStream.range(0, 1 << 16)
          .boxed()
          .collect(
              Collectors.groupingBy(
                  InstructionSet::decode, LinkedHashMap::new, Collectors.toList()));

  final Random random;
  private final List<List<Integer>> choices;

  RandomCode(long seed, Predicate<Instruction> allowed) {
    random = new Random(seed);
    choices = WORDS.keySet().stream().filter(allowed).map(WORDS::get).toList();
  }

  int operand() {
    return random.nextInt(3) == 0 ? random.nextInt() : EDGES[random.nextInt(EDGES.length)];
  }

  /** Each allowed instruction is as likely as any other. */
  int word() {
    List<Integer> words = choices.get(random.nextInt(choices.size()));
    return words.get(random.nextInt(words.size()));
  }
}
