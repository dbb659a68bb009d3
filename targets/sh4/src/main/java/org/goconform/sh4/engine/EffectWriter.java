package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.T;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_1;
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
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.goconform.sh4.cpu.Ram;
import org.goconform.sh4.engine.Expr.Binary;
import org.goconform.sh4.engine.Expr.Constant;
import org.goconform.sh4.engine.Expr.Operator;
import org.objectweb.asm.Label;

/** Writes the bytecode for one instruction. An access that {@link Ram} must not take throws. */
final class EffectWriter {
  /**
   * A shared index is that of a word this far above the pointer. Only subtracting from it keeps a
   * misaligned pointer, whose index has a top bit set, from wrapping around into bounds.
   */
  private static final int ANCHOR_LEAD = 128;

  private static final int ANCHOR_REACH = 4096;

  private final Code code;
  private final Facts facts;
  private final Ram.Layout layout;
  private final Map<Expr, Integer> shared = new IdentityHashMap<>();

  EffectWriter(Code code, Facts facts, Ram.Layout layout) {
    this.code = code;
    this.facts = facts;
    this.layout = layout;
  }

  /** Everything that can fail comes before the first change to a register. */
  void write(Effect effect) {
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
    Deque<Integer> onStack = new ArrayDeque<>();
    Facts.Comparison comparison = null;
    for (var assignment : effect.assignments().entrySet()) {
      if (assignment.getKey() == T && isComparison(assignment.getValue())) {
        comparison = operands(assignment.getValue());
        onStack.push(Code.COMPARED);
        if (comparison.right() == null) {
          onStack.push(Code.COMPARED + 1);
        }
      } else {
        value(assignment.getValue());
        onStack.push(Code.local(assignment.getKey()));
      }
    }
    if (effect.memoryWrite().isPresent()) {
      store(effect.memoryWrite().get());
    }
    for (int local : onStack) {
      code.set(local);
    }
    facts.assign(effect.assignments());
    if (comparison != null) {
      facts.comparison = comparison;
      facts.deferredT = true;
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
    } else if (value instanceof Expr.Load load) {
      return load(load);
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
        code.out.visitMethodInsn(
            INVOKESTATIC, "org/goconform/sh4/cpu/Cpu", "highProduct", "(IIZ)I", false);
        yield code;
      }
      case EQUAL, GREATER -> throw new IllegalStateException("a comparison is not arithmetic");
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

  private Code plus(Expr address, int number) {
    return value(
        shared.containsKey(address)
            ? new Binary(Operator.ADD, address, new Constant(number))
            : Expr.of(Operator.ADD, address, new Constant(number)));
  }

  private Code load(Expr.Load load) {
    code.object(Code.WORDS);
    index(load.size(), load.address()).op(IALOAD);
    return load.size() == 4 ? code : shift(load.address()).op(ISHR, load.size() == 2 ? I2S : I2B);
  }

  private void store(Effect.Store store) {
    markCard(store.address());
    code.object(Code.WORDS);
    index(store.size(), store.address());
    if (store.size() == 4) {
      value(store.value());
    } else {
      int shift = save(shift(store.address()));
      int mask = store.size() == 2 ? 0xFFFF : 0xFF;
      code.op(DUP2, IALOAD).push(mask).get(shift).op(ISHL).push(-1).op(IXOR, IAND);
      value(store.value()).push(mask).op(IAND).get(shift).op(ISHL, IOR);
    }
    code.op(IASTORE);
  }

  /** The position of a byte within its word, in the low five bits. */
  private Code shift(Expr address) {
    return plus(address, -layout.base() & 3).push(3).op(ISHL);
  }

  private Code index(int size, Expr address) {
    if (size == 1) {
      return plus(address, -layout.base()).push(2).op(IUSHR);
    } else if (size == 2) {
      return plus(address, -layout.base()).rotateRight(1).push(1).op(IUSHR);
    } else if (address instanceof Constant constant) {
      return code.push(Integer.rotateRight(constant.value() - layout.base(), 2));
    } else if (address.base() instanceof Expr.Register pointer
        && isBelow(address.offset() - ANCHOR_LEAD)) {
      Object origin = facts.origin(pointer.index());
      int offset = facts.offset(pointer.index()) + address.offset();
      Facts.Anchor anchor = facts.anchors.get(origin);
      if (anchor == null || !isBelow(offset - anchor.offset())) {
        int local = save(plus(pointer, ANCHOR_LEAD - layout.base()).rotateRight(2));
        anchor = new Facts.Anchor(local, facts.offset(pointer.index()) + ANCHOR_LEAD);
        facts.anchors.put(origin, anchor);
      }
      return code.get(anchor.local()).add((offset - anchor.offset()) / 4);
    }
    return plus(address, -layout.base()).rotateRight(2);
  }

  private static boolean isBelow(int distance) {
    return distance % 4 == 0 && distance <= 0 && distance > -ANCHOR_REACH;
  }

  private void markCard(Expr address) {
    if (address.base() instanceof Expr.Register pointer) {
      Object origin = facts.origin(pointer.index());
      int offset = facts.offset(pointer.index()) + address.offset();
      Integer marked = facts.marks.get(origin);
      if (marked != null && Math.abs((long) offset - marked) <= Ram.CARD_SLACK - 4) {
        return;
      }
      facts.marks.put(origin, offset);
    }
    code.object(Code.CARDS);
    plus(address, -layout.base() - layout.cardStart())
        .push(Ram.CARD_SHIFT)
        .op(IUSHR, ICONST_1, BASTORE);
  }
}
