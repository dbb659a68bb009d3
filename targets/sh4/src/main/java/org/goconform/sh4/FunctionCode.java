package org.goconform.sh4;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.engine.Effect;
import org.goconform.sh4.engine.Expr;
import org.goconform.sh4.engine.Expr.Constant;

/**
 * Tells a function's instructions from the literal pools, jump tables and padding among them, by
 * following its branches. It goes in order of address, since data comes after the code that uses
 * it.
 */
final class FunctionCode implements Effect.Known {
  private final Image image;
  private final Symbol function;
  private final TreeSet<Integer> pending = new TreeSet<>();
  private final TreeSet<Integer> code = new TreeSet<>();
  private final Set<Integer> data = new HashSet<>();
  private int table;
  private int entrySize;
  private boolean unsignedEntries;

  private FunctionCode(Image image, Symbol function) {
    this.image = image;
    this.function = function;
  }

  static List<Integer> of(Image image, Symbol function) {
    var walk = new FunctionCode(image, function);
    walk.pending.add(function.address());
    while (!walk.pending.isEmpty()) {
      walk.visit(walk.pending.pollFirst());
    }
    return List.copyOf(walk.code);
  }

  private boolean mayBeCode(int address) {
    return Integer.compareUnsigned(address - function.address(), function.size()) < 0
        && image.layout().codeIndex(address) >= 0
        && !data.contains(address);
  }

  private void visit(int pc) {
    if (!mayBeCode(pc)
        || InstructionSet.decode(image.word(pc)).equals(InstructionSet.UNDEFINED)
        || !code.add(pc)) {
      return;
    }
    Instruction instruction = InstructionSet.decode(image.word(pc));
    Effect effect = Effect.of(image.word(pc), pc, this);
    noteTable(instruction, effect);
    int next = pc + 2 * instruction.length();
    Effect.Jump jump = effect.branch().orElse(null);
    if (instruction.length() == 2) {
      code.add(pc + 2);
    }
    if (jump == null
        || !(jump.condition() instanceof Constant)
        || (effect.isCall() && !isPadding(next))) {
      pending.add(next);
    }
    if (jump != null && jump.target() instanceof Constant target && !effect.isCall()) {
      pending.add(target.value());
    } else if (instruction.mnemonic().equals("braf")) {
      followTable(next);
    }
  }

  /** What follows a call that never returns. */
  private boolean isPadding(int address) {
    return mayBeCode(address)
        && InstructionSet.decode(image.word(address)).mnemonic().equals("nop")
        && !mayBeCode(address + 2);
  }

  /** GCC's switch is a MOVA of the table, a load of the entry, perhaps an EXTU, and a BRAF. */
  private void noteTable(Instruction instruction, Effect effect) {
    if (instruction.mnemonic().equals("mova")
        && effect.assignments().get(0) instanceof Constant address) {
      table = address.value();
      unsignedEntries = false;
    } else if (instruction.syntax().contains(" @(r0,")) {
      entrySize = Disassembler.size(instruction);
    } else if (instruction.mnemonic().startsWith("extu")) {
      unsignedEntries = true;
    }
  }

  private void followTable(int origin) {
    for (int at = table;
        entrySize > 0 && mayBeCode(at & ~1) && !pending.contains(at);
        at += entrySize) {
      int unused = 32 - 8 * Math.min(2, entrySize);
      int entry = image.word(at & ~1) >> ((at & 1) * 8) << unused;
      int target = origin + (unsignedEntries ? entry >>> unused : entry >> unused);
      if (!mayBeCode(target) || (target >= table && target <= at)) {
        break;
      }
      pending.add(target);
    }
  }

  @Override
  public Expr register(int index) {
    return new Expr.Register(index);
  }

  @Override
  public Expr memory(Expr.Load load) {
    if (load.address() instanceof Constant literal) {
      data.add(literal.value());
      data.add(literal.value() + load.size() - 2);
    }
    return load;
  }
}
