package org.goconform.sh4.timing;

import static org.goconform.sh4.cpu.Registers.FPUL;
import static org.goconform.sh4.cpu.Registers.FR;
import static org.goconform.sh4.cpu.Registers.MACH;
import static org.goconform.sh4.cpu.Registers.MACL;
import static org.goconform.sh4.cpu.Registers.T;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.sh4.cpu.Disassembler;
import org.goconform.sh4.cpu.Instruction;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.engine.Effect;
import org.goconform.sh4.engine.Expr;
import org.jspecify.annotations.Nullable;

/** What the pipeline must know of one instruction word. Sets of registers are bit masks. */
final class Operation {
  private static final Pattern NAMED = Pattern.compile("\\b(r|fr|dr|fv)(\\d+)\\b|fpul");

  /** What an instruction does to the operand cache. */
  enum Access {
    NONE,
    READ,
    WRITE,
    PREFETCH,
    ALLOCATE,
    INVALIDATE,
    PURGE,
    WRITE_BACK
  }

  final Schedule schedule;
  final boolean literal;
  final boolean branch;

  /** The value of T at which a branch is taken, or -1 if it always is. */
  int takenIf = -1;

  long reads;
  long writes;

  /** Pointers that step, as in {@code @r4+}. They are ready a cycle later, whatever the latency. */
  long steps;

  /** Operands that are needed a cycle sooner when a load gives them. */
  long early;

  Access access = Access.NONE;
  private int base = -1;
  private int index = -1;
  private int offset;
  private final int pcMask;

  Operation(int word, boolean wide) {
    Instruction instruction = InstructionSet.decode(word);
    String name = instruction.mnemonic();
    schedule = Schedule.of(instruction, wide);
    literal = instruction.flow() == Instruction.Flow.PC_RELATIVE;
    pcMask = name.equals("mov.w") ? -1 : ~3;
    var notes = new Notes();
    Effect effect = Effect.of(word, 0, notes);
    branch = effect.branch().isPresent();
    if (branch && !(effect.branch().get().condition() instanceof Expr.Constant)) {
      takenIf = effect.branch().get().condition() instanceof Expr.Register ? 1 : 0;
    }
    if (notes.loaded != null) {
      locate(Access.READ, notes.loaded);
    }
    effect
        .memoryWrite()
        .ifPresent(
            store ->
                locate(name.equals("movca.l") ? Access.ALLOCATE : Access.WRITE, store.address()));
    for (Map.Entry<Integer, Expr> assignment : effect.assignments().entrySet()) {
      int register = assignment.getKey();
      if (register == base && assignment.getValue().offset() != 0) {
        steps |= bit(register);
      } else {
        writes |= bit(register);
      }
    }
    if (effect.isOpaque() || name.startsWith("ocb") || (schedule.holdsFpu() > 0 && writes == 0)) {
      fromSyntax(name, Disassembler.format(word, 0), wide);
    }
    if (name.equals("shad") || name.equals("shld")) {
      early = bit(word >> 4 & 15);
    } else if (wide && schedule.holdsFpu() > 0) {
      early = reads;
    }
  }

  /** The address that it is about to use. */
  int address(int[] registers, int pc) {
    return offset
        + (literal
            ? pc & pcMask
            : (base < 0 ? 0 : registers[base]) + (index < 0 ? 0 : registers[index]));
  }

  /** The other bank of floating-point registers is used too rarely to follow. */
  private static long bit(int register) {
    return register < Long.SIZE ? 1L << register : 0;
  }

  private void locate(Access kind, Expr address) {
    access = kind;
    base = -1;
    index = -1;
    offset = 0;
    addTerm(address);
  }

  private void addTerm(Expr term) {
    if (term instanceof Expr.Constant constant) {
      offset += constant.value();
    } else if (term instanceof Expr.Register register) {
      index = base;
      base = register.index();
    } else {
      term.operands().forEach(this::addTerm);
    }
  }

  /** An instruction that is Java code reads all that it names, and mostly writes the last. */
  private void fromSyntax(String name, String text, boolean wide) {
    List<Long> named = new ArrayList<>();
    for (Matcher operand = NAMED.matcher(text); operand.find(); ) {
      named.add(registers(operand, wide));
    }
    long last = named.isEmpty() ? 0 : named.get(named.size() - 1);
    boolean converts =
        name.equals("float")
            || name.equals("ftrc")
            || name.startsWith("fcnv")
            || name.equals("fsca");
    for (long operand : named) {
      reads |= (converts || name.equals("stc")) && operand == last ? 0 : operand;
    }
    access =
        switch (name) {
          case "pref" -> Access.PREFETCH;
          case "ocbi" -> Access.INVALIDATE;
          case "ocbp" -> Access.PURGE;
          case "ocbwb" -> Access.WRITE_BACK;
          case "stc.l" -> Access.WRITE;
          default -> text.contains("@") ? Access.READ : Access.NONE;
        };
    if (access != Access.NONE) {
      base = Long.numberOfTrailingZeros(last);
      offset = access == Access.WRITE ? -Integer.BYTES : 0;
      writes = name.startsWith("mac") ? bit(MACH) | bit(MACL) : 0;
    } else if (!name.equals("ldc")) {
      writes = name.startsWith("fcmp") ? bit(T) : last;
    }
  }

  private static long registers(Matcher operand, boolean wide) {
    if (operand.group(1) == null) {
      return bit(FPUL);
    }
    int number = Integer.parseInt(operand.group(2));
    return switch (operand.group(1)) {
      case "r" -> bit(number);
      case "fv" -> 15L << (FR + number);
      default ->
          wide || operand.group(1).equals("dr") ? 3L << (FR + (number & 14)) : bit(FR + number);
    };
  }

  /** Hears what the instruction's definition reads. */
  private final class Notes implements Effect.Known {
    @Nullable Expr loaded;

    @Override
    public Expr register(int register) {
      reads |= bit(register);
      return new Expr.Register(register);
    }

    @Override
    public Expr memory(Expr.Load load) {
      loaded = load.address();
      return load;
    }
  }
}
