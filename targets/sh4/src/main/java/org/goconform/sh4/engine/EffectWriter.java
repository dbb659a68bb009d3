package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.T;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPGT;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.sh4.engine.Expr.Binary;
import org.goconform.sh4.engine.Expr.Constant;
import org.goconform.sh4.engine.Expr.Operator;
import org.objectweb.asm.Label;

/** Writes the bytecode for one instruction. */
final class EffectWriter {
  private final Code code;
  private final Facts facts;
  private final AccessWriter memory;
  private final IdentityHashMap<Expr, Integer> shared = new IdentityHashMap<>();

  EffectWriter(Code code, Facts facts, AccessWriter memory) {
    this.code = code;
    this.facts = facts;
    this.memory = memory;
  }

  /** Everything that can fail comes before the first change to a register. */
  void write(Effect effect, int zones, Supplier<Label> bailOut) {
    memory.check(effect, zones, facts, bailOut, this::value);
    for (Expr assumed : effect.assumedZero()) {
      if (facts.learnZero(assumed)) {
        Label failed = bailOut.get();
        value(assumed).jump(IFNE, failed);
      }
    }
    effect.calculation().ifPresent(it -> code.cpu().callRoutine(it.routine(), it.word()));
    effect.attempted().ifPresent(it -> attempt(it, bailOut.get()));
    Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Expr> repeated = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Expr value : effect.values()) {
      findRepeated(value, seen, repeated);
    }
    for (Expr value : effect.values()) {
      precompute(value, repeated);
    }
    if (effect.branch().isPresent()) {
      Expr target = effect.branch().get().target();
      facts.target = target instanceof Constant constant ? constant.value() : null;
      if (facts.target == null) {
        value(target).set(Code.TARGET);
      }
    }
    Map<Integer, Expr> rotations = saveRotated(effect);
    Deque<Runnable> onStack = new ArrayDeque<>();
    Facts.Comparison comparison = null;
    for (var assignment : effect.assignments().entrySet()) {
      if (assignment.getKey() == T && isComparison(assignment.getValue())) {
        comparison = operands(assignment.getValue());
        onStack.push(() -> code.set(Code.COMPARED));
        if (comparison.right() == null) {
          onStack.push(() -> code.set(Code.COMPARED + 1));
        }
      } else {
        value(assignment.getValue());
        onStack.push(() -> code.setRegister(assignment.getKey()));
      }
    }
    if (effect.memoryWrite().isPresent()) {
      memory.store(effect.memoryWrite().get(), facts, this::value);
    }
    onStack.forEach(Runnable::run);
    facts.assign(effect.assignments());
    facts.rotations.putAll(rotations);
    if (comparison != null) {
      facts.comparison = comparison;
      facts.deferredT = true;
    }
  }

  /** Keeps what each rotation starts from, and gives the rotations in terms of that. */
  private Map<Integer, Expr> saveRotated(Effect effect) {
    Map<Integer, Expr> rotations = new HashMap<>();
    for (var assignment : effect.assignments().entrySet()) {
      if (assignment.getValue() instanceof Binary turn && turn.operator() == Operator.ROTATE) {
        Expr start =
            turn.left() instanceof Expr.Saved
                ? turn.left()
                : new Expr.Saved(save(value(turn.left())));
        rotations.put(assignment.getKey(), new Binary(Operator.ROTATE, start, turn.right()));
      }
    }
    return rotations;
  }

  private void attempt(Effect.Attempt attempt, Label failed) {
    code.callShortcut(attempt.shortcut(), attempt.word()).jump(IFEQ, failed);
    if (attempt.setsT()) {
      code.loadRegisters(1 << T);
      facts.forget(1 << T);
    }
  }

  /** Brings the local for T up to date. */
  void settleT() {
    if (facts.deferredT) {
      var isTrue = new Label();
      jumpIfT(isTrue);
      zeroOrOne(isTrue).set(Code.local(T));
      facts.deferredT = false;
    }
  }

  void jumpIfT(Label label) {
    Facts.Comparison comparison = facts.comparison;
    if (comparison == null) {
      code.get(Code.local(T)).jump(IFNE, label);
    } else {
      code.get(Code.COMPARED);
      if (comparison.right() == null) {
        code.get(Code.COMPARED + 1);
      }
      compare(comparison, label);
    }
  }

  private static void findRepeated(Expr value, Set<Expr> seen, Set<Expr> repeated) {
    if (seen.add(value)) {
      for (Expr operand : value.operands()) {
        findRepeated(operand, seen, repeated);
      }
    } else if (!value.base().operands().isEmpty()) {
      repeated.add(value);
    }
  }

  private void precompute(Expr value, Set<Expr> repeated) {
    if (!repeated.isEmpty() && !shared.containsKey(value)) {
      for (Expr operand : value.operands()) {
        precompute(operand, repeated);
      }
      if (repeated.contains(value)) {
        shared.put(value, save(value(value)));
      }
    }
  }

  private int save(Code withValue) {
    withValue.set(facts.nextTemporary);
    return facts.nextTemporary++;
  }

  private Code value(Expr value) {
    Integer local = shared.get(value);
    if (local != null) {
      return code.get(local);
    } else if (value instanceof Constant constant) {
      return code.push(constant.value());
    } else if (value instanceof Expr.Register register) {
      return code.get(Code.local(register.index()));
    } else if (value instanceof Expr.Saved saved) {
      return code.get(saved.local());
    } else if (value instanceof Expr.Filed register) {
      return code.getFiled(register.index());
    } else if (value instanceof Expr.Load load) {
      memory.load(load);
      return code;
    } else if (value instanceof Expr.Select select) {
      var isTrue = new Label();
      var end = new Label();
      compare(operands(select.condition()), isTrue);
      value(select.ifFalse()).jump(GOTO, end).mark(isTrue);
      return value(select.ifTrue()).mark(end);
    } else if (isComparison(value)) {
      var isTrue = new Label();
      compare(operands(value), isTrue);
      return zeroOrOne(isTrue);
    }
    return arithmetic((Binary) value);
  }

  private Code zeroOrOne(Label isTrue) {
    var end = new Label();
    return code.push(0).jump(GOTO, end).mark(isTrue).push(1).mark(end);
  }

  private Code arithmetic(Binary binary) {
    value(binary.left());
    if (binary.operator() == Operator.ROTATE) {
      return code.rotateRight(((Constant) binary.right()).value() & 31);
    }
    value(binary.right());
    return switch (binary.operator()) {
      case ADD -> code.op(IADD);
      case SUBTRACT -> code.op(ISUB);
      case MULTIPLY -> code.op(IMUL);
      case AND -> code.op(IAND);
      case OR -> code.op(IOR);
      case XOR -> code.op(IXOR);
      case LEFT -> code.op(ISHL);
      case RIGHT -> code.op(IUSHR);
      case RIGHT_SIGNED -> code.op(ISHR);
      case HIGH_SIGNED, HIGH_UNSIGNED -> {
        code.push(binary.operator() == Operator.HIGH_SIGNED ? 1 : 0);
        code.out.visitMethodInsn(INVOKESTATIC, Code.CPU_CLASS, "highProduct", "(IIZ)I", false);
        yield code;
      }
      case CARRY -> {
        code.out.visitMethodInsn(INVOKESTATIC, Code.CPU_CLASS, "carryOut", "(II)I", false);
        yield code;
      }
      case ROTATE, EQUAL, GREATER ->
          throw new IllegalStateException(binary.operator() + " is written elsewhere");
    };
  }

  private static boolean isComparison(Expr value) {
    return value instanceof Binary binary
        && (binary.operator() == Operator.EQUAL
            || binary.operator() == Operator.GREATER
            || (isNegation(binary) && isComparison(binary.left())));
  }

  private static boolean isNegation(Binary binary) {
    return binary.operator() == Operator.XOR
        && binary.right() instanceof Constant one
        && one.value() == 1;
  }

  /** Pushes the operands of a condition, but for a constant second one. */
  private Facts.Comparison operands(Expr condition) {
    if (!isComparison(condition)) {
      value(condition);
      return new Facts.Comparison(IF_ICMPNE, 0);
    }
    Binary binary = (Binary) condition;
    if (isNegation(binary)) {
      Facts.Comparison plain = operands(binary.left());
      return new Facts.Comparison(
          ((plain.opcode() + 1) ^ 1) - 1, plain.right()); // Opposites are neighbours.
    }
    int opcode = binary.operator() == Operator.EQUAL ? IF_ICMPEQ : IF_ICMPGT;
    value(binary.left());
    if (binary.right() instanceof Constant right) {
      return new Facts.Comparison(opcode, right.value());
    }
    value(binary.right());
    return new Facts.Comparison(opcode, null);
  }

  private void compare(Facts.Comparison comparison, Label label) {
    Integer right = comparison.right();
    if (right != null && right == 0) {
      code.jump(comparison.opcode() - IF_ICMPEQ + IFEQ, label);
    } else {
      (right == null ? code : code.push(right)).jump(comparison.opcode(), label);
    }
  }
}
