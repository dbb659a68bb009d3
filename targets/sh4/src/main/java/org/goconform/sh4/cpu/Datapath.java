package org.goconform.sh4.cpu;

/**
 * The operations in which instructions are defined, so that one definition serves both engines.
 *
 * <p>To {@link Cpu} an operand is a number. To the translator it is a handle for an expression, so
 * a definition never computes with an operand itself. A definition reads registers and memory
 * first, then stores at most once, and sets registers last: a fault then leaves no trace.
 */
public interface Datapath {
  /** The address of this instruction, as a plain number. */
  int pc();

  int constant(int number);

  int get(int register);

  void set(int register, int value);

  int add(int a, int b);

  int subtract(int a, int b);

  int multiply(int a, int b);

  /** The upper half of the 64-bit product. */
  int multiplyHigh(int a, int b, boolean signed);

  /** Whether the unsigned sum needs a 33rd bit, as 0 or 1. */
  int carry(int a, int b);

  int and(int a, int b);

  int or(int a, int b);

  int xor(int a, int b);

  /** Like the other shifts, uses the low five bits of the count. */
  int shiftLeft(int a, int count);

  int shiftRight(int a, int count);

  int shiftRightSigned(int a, int count);

  /** The count is a plain number. */
  int rotateRight(int a, int count);

  /** Like the other comparisons, gives 0 or 1. */
  int equal(int a, int b);

  int greater(int a, int b);

  int select(int condition, int ifTrue, int ifFalse);

  /** Reads 1, 2 or 4 bytes and extends the sign. */
  int load(int size, int address);

  void store(int size, int address, int value);

  /** Goes to the target if the condition is 1, after the delay slot if there is one. */
  void jump(int condition, int target);

  /** Leaves the instruction to ordinary Java code, which translated code calls in turn. */
  void perform(Routine routine, int word);

  /**
   * Has Java code work on the floating-point registers. It must not fail or touch anything else.
   */
  void calculate(Routine routine, int word);

  /**
   * Tries the usual case of a calculation, and says whether that has done it. Only {@link Cpu} ever
   * says no: translated code then leaves the whole instruction to the interpreter.
   *
   * @param setsT whether it also sets T
   */
  boolean attempt(OrdinaryFloats shortcut, int word, boolean setsT);

  /**
   * Whether a value that is nearly always 0 is not. Only {@link Cpu} ever says yes: translated code
   * checks the value, and otherwise leaves the whole instruction to the interpreter.
   */
  boolean rarely(int value);

  default boolean inRareMode(int register, int bits) {
    return rarely(mask(get(register), bits));
  }

  default int offset(int a, int number) {
    return add(a, constant(number));
  }

  default int mask(int a, int number) {
    return and(a, constant(number));
  }

  default int not(int condition) {
    return xor(condition, constant(1));
  }

  /** Unsigned comparison. */
  default int higher(int a, int b) {
    return greater(offset(a, Integer.MIN_VALUE), offset(b, Integer.MIN_VALUE));
  }

  default int left(int a, int number) {
    return shiftLeft(a, constant(number));
  }

  default int right(int a, int number) {
    return shiftRight(a, constant(number));
  }

  default int signExtend(int a, int bits) {
    return shiftRightSigned(left(a, 32 - bits), constant(32 - bits));
  }

  /** An instruction that is too rare or too intricate to be worth translating. */
  @FunctionalInterface
  interface Routine {
    void run(Cpu cpu, int word);
  }
}
