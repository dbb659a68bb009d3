package org.goconform.sh4.cpu;

import static org.goconform.sh4.cpu.Fields.n;
import static org.goconform.sh4.cpu.Instruction.Flow.BRANCH;
import static org.goconform.sh4.cpu.Instruction.Flow.DELAYED_BRANCH;
import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.T;

/** Branch instructions. */
final class Branches {
  private Branches() {}

  static void define(InstructionSet set) {
    set.add("10001001dddddddd", "bt %b", BRANCH, (c, w) -> c.jump(c.get(T), near(c, w)));
    set.add("10001011dddddddd", "bf %b", BRANCH, (c, w) -> c.jump(c.not(c.get(T)), near(c, w)));
    set.add("10001101dddddddd", "bt.s %b", DELAYED_BRANCH, (c, w) -> c.jump(c.get(T), near(c, w)));
    set.add(
        "10001111dddddddd",
        "bf.s %b",
        DELAYED_BRANCH,
        (c, w) -> c.jump(c.not(c.get(T)), near(c, w)));
    set.add("1010dddddddddddd", "bra %B", DELAYED_BRANCH, (c, w) -> go(c, far(c, w)));
    set.add("1011dddddddddddd", "bsr %B", DELAYED_BRANCH, (c, w) -> call(c, far(c, w)));
    set.add("0000nnnn00100011", "braf r%n", DELAYED_BRANCH, (c, w) -> go(c, relative(c, w)));
    set.add("0000nnnn00000011", "bsrf r%n", DELAYED_BRANCH, (c, w) -> call(c, relative(c, w)));
    set.add("0100nnnn00101011", "jmp @r%n", DELAYED_BRANCH, (c, w) -> go(c, c.get(n(w))));
    set.add("0100nnnn00001011", "jsr @r%n", DELAYED_BRANCH, (c, w) -> call(c, c.get(n(w))));
    set.add("0000000000001011", "rts", DELAYED_BRANCH, (c, w) -> go(c, c.get(PR)));
  }

  private static int near(Datapath c, int word) {
    return c.constant(Fields.nearTarget(word, c.pc()));
  }

  private static int far(Datapath c, int word) {
    return c.constant(Fields.farTarget(word, c.pc()));
  }

  private static int relative(Datapath c, int word) {
    return c.offset(c.get(n(word)), c.pc() + 4);
  }

  private static void go(Datapath c, int target) {
    c.jump(c.constant(1), target);
  }

  private static void call(Datapath c, int target) {
    go(c, target);
    c.set(PR, c.constant(c.pc() + 4));
  }
}
