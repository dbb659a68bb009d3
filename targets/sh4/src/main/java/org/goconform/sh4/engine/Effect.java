package org.goconform.sh4.engine;

import static org.goconform.sh4.cpu.Registers.PR;
import static org.goconform.sh4.cpu.Registers.T;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.sh4.cpu.Datapath;
import org.goconform.sh4.cpu.InstructionSet;
import org.goconform.sh4.cpu.OrdinaryFloats;
import org.goconform.sh4.engine.Expr.Operator;
import org.jspecify.annotations.Nullable;

/** What one instruction does, as data: the {@link Datapath} that takes notes. */
public final class Effect implements Datapath {
  private final int pc;
  private final Known known;
  private final List<Expr> operands = new ArrayList<>();
  private final Map<Integer, Expr> assignments = new LinkedHashMap<>();
  private @Nullable Store store;
  private @Nullable Jump jump;
  private @Nullable Routine routine;
  private @Nullable Calculation calculation;
  private @Nullable Attempt attempt;
  private final List<Expr> assumedZero = new ArrayList<>();
  private final List<Expr.Load> loads = new ArrayList<>();
  private int reads;
  private int writes;

  /** A write to memory. */
  public record Store(int size, Expr address, Expr value) {}

  /** See {@link Datapath#calculate}. */
  record Calculation(Routine routine, int word) {}

  /** See {@link Datapath#attempt}. */
  record Attempt(OrdinaryFloats shortcut, int word, boolean setsT) {}

  /** A branch. */
  public record Jump(Expr condition, Expr target) {}

  /** What is known before the instruction runs. */
  public interface Known {
    /** The register itself, or something better. */
    Expr register(int index);

    /** The load itself, or something better. */
    Expr memory(Expr.Load load);

    /** The value itself, or the rotation that it is the result of. */
    default Expr asRotation(Expr value) {
      return value;
    }
  }

  private Effect(int pc, Known known) {
    this.pc = pc;
    this.known = known;
  }

  public static Effect of(int word, int pc, Known known) {
    var effect = new Effect(pc, known);
    InstructionSet.decode(word).meaning().apply(effect, word);
    return effect;
  }

  /** The new values of registers, which all take effect together. */
  public Map<Integer, Expr> assignments() {
    return assignments;
  }

  public Optional<Store> memoryWrite() {
    return Optional.ofNullable(store);
  }

  public Optional<Jump> branch() {
    return Optional.ofNullable(jump);
  }

  /** Whether the instruction is a {@link Routine}, of which nothing more is known. */
  public boolean isOpaque() {
    return routine != null;
  }

  Optional<Routine> routine() {
    return Optional.ofNullable(routine);
  }

  Optional<Calculation> calculation() {
    return Optional.ofNullable(calculation);
  }

  Optional<Attempt> attempted() {
    return Optional.ofNullable(attempt);
  }

  /** The rest of the effect holds only if these are 0. */
  List<Expr> assumedZero() {
    return assumedZero;
  }

  public boolean isCall() {
    return jump != null && assignments.containsKey(PR);
  }

  /** The registers whose values are used, as a bit mask. */
  int reads() {
    return reads;
  }

  int writes() {
    return writes;
  }

  boolean needsChecks() {
    return !loads.isEmpty() || store != null || !assumedZero.isEmpty() || attempt != null;
  }

  List<Expr.Load> loads() {
    return loads;
  }

  /** Every value that the instruction computes. */
  List<Expr> values() {
    List<Expr> values = new ArrayList<>(assignments.values());
    if (store != null) {
      values.add(store.address());
      values.add(store.value());
    }
    if (jump != null) {
      values.add(jump.condition());
      values.add(jump.target());
    }
    return values;
  }

  private int handle(Expr operand) {
    reads |= operand instanceof Expr.Register register ? 1 << register.index() : 0;

    operands.add(operand);
    return operands.size() - 1;
  }

  private int binary(Operator operator, int a, int b) {
    return handle(Expr.of(operator, operands.get(a), operands.get(b)));
  }

  @Override
  public int pc() {
    return pc;
  }

  @Override
  public int constant(int number) {
    return handle(new Expr.Constant(number));
  }

  @Override
  public int get(int register) {
    return handle(known.register(register));
  }

  @Override
  public void set(int register, int value) {
    writes |= Code.hasLocal(register) ? 1 << register : 0;
    assignments.put(register, operands.get(value));
  }

  @Override
  public int add(int a, int b) {
    return binary(Operator.ADD, a, b);
  }

  @Override
  public int subtract(int a, int b) {
    return binary(Operator.SUBTRACT, a, b);
  }

  @Override
  public int multiply(int a, int b) {
    return binary(Operator.MULTIPLY, a, b);
  }

  @Override
  public int multiplyHigh(int a, int b, boolean signed) {
    return binary(signed ? Operator.HIGH_SIGNED : Operator.HIGH_UNSIGNED, a, b);
  }

  @Override
  public int carry(int a, int b) {
    return binary(Operator.CARRY, a, b);
  }

  @Override
  public int and(int a, int b) {
    return binary(Operator.AND, a, b);
  }

  @Override
  public int or(int a, int b) {
    return binary(Operator.OR, a, b);
  }

  @Override
  public int xor(int a, int b) {
    return binary(Operator.XOR, a, b);
  }

  @Override
  public int shiftLeft(int a, int count) {
    return binary(Operator.LEFT, a, count);
  }

  @Override
  public int shiftRight(int a, int count) {
    return binary(Operator.RIGHT, a, count);
  }

  @Override
  public int shiftRightSigned(int a, int count) {
    return binary(Operator.RIGHT_SIGNED, a, count);
  }

  @Override
  public int rotateRight(int a, int count) {
    return handle(
        Expr.of(Operator.ROTATE, known.asRotation(operands.get(a)), new Expr.Constant(count)));
  }

  @Override
  public int equal(int a, int b) {
    return binary(Operator.EQUAL, a, b);
  }

  @Override
  public int greater(int a, int b) {
    return binary(Operator.GREATER, a, b);
  }

  @Override
  public int select(int condition, int ifTrue, int ifFalse) {
    if (operands.get(condition) instanceof Expr.Constant decided) {
      return decided.value() != 0 ? ifTrue : ifFalse;
    }
    return handle(
        new Expr.Select(operands.get(condition), operands.get(ifTrue), operands.get(ifFalse)));
  }

  @Override
  public int load(int size, int address) {
    Expr value = known.memory(new Expr.Load(size, operands.get(address)));
    if (value instanceof Expr.Load load) {
      loads.add(load);
    }
    return handle(value);
  }

  @Override
  public void store(int size, int address, int value) {
    store = new Store(size, operands.get(address), operands.get(value));
  }

  @Override
  public void jump(int condition, int target) {
    jump = new Jump(operands.get(condition), operands.get(target));
  }

  @Override
  public void perform(Routine routine, int word) {
    this.routine = routine;
  }

  @Override
  public void calculate(Routine routine, int word) {
    calculation = new Calculation(routine, word);
  }

  @Override
  public boolean attempt(OrdinaryFloats shortcut, int word, boolean setsT) {
    attempt = new Attempt(shortcut, word, setsT);
    writes |= setsT ? 1 << T : 0;
    return true;
  }

  @Override
  public boolean rarely(int value) {
    assumedZero.add(operands.get(value));
    return false;
  }
}
