package org.goconform.properties.program;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;

/**
 * A run of index and slice expressions on one operand, each with indexes on or next to a bound. It
 * keeps the exact length and capacity, and ends at the first expression that has to panic.
 */
public final class BoundsWalk {
  private enum Operand {
    SLICE,
    STRING,
    ARRAY,
    NIL_ARRAY_POINTER
  }

  private static final long LOW_WORD = 1L << 32;
  private static final String LETTERS = "abcdefghij";

  public final Set<Situation> situations = EnumSet.noneOf(Situation.class);

  private final Script go;
  private final Dice dice;
  private final GoType element;
  private Operand operand = Operand.SLICE;
  private String name = "s";
  private int length;
  private int capacity;
  private boolean panics;

  public BoundsWalk(Script go, Dice dice) {
    this.go = go;
    this.dice = dice;
    element = go.type(dice.flip() ? List.of(GoTypes.INT) : GoTypes.ELEMENTS);
    declare();
    for (int steps = dice.between(1, 4); steps > 0 && !panics; steps--) {
      if (dice.oneIn(3)) {
        index();
      } else {
        slice();
      }
    }
  }

  public boolean panics() {
    return panics;
  }

  private void declare() {
    capacity = dice.between(0, 6);
    length = capacity;
    String array = "[" + capacity + "]" + element;
    String values = array + "{" + String.join(", ", dice.several(capacity, this::value)) + "}";
    switch (dice.below(10)) {
      case 0, 1 -> {
        operand = Operand.STRING;
        go.let(name, "string", "\"" + LETTERS.substring(0, length) + "\"");
      }
      case 2, 3 -> {
        operand = Operand.ARRAY;
        String pointer = dice.pick("", "*");
        go.let(name, pointer + array, (pointer.isEmpty() ? "" : "&") + values);
      }
      case 4 -> {
        operand = dice.flip() ? Operand.NIL_ARRAY_POINTER : Operand.SLICE;
        capacity = operand == Operand.SLICE ? 0 : capacity;
        length = capacity;
        go.zero(name, operand == Operand.SLICE ? "[]" + element : "*" + array);
      }
      case 5, 6 -> {
        length = dice.edgy(0, capacity);
        go.let(name, "[]" + element, "(&$1)[:$2]", values, length);
      }
      default -> make();
    }
  }

  private String value() {
    return element.literal(go.tag());
  }

  private void make() {
    long wanted = dice.oneIn(6) ? dice.pick(-1, capacity + 1) : dice.edgy(0, capacity);
    panics = wanted < 0 || wanted > capacity;
    note(Situation.BAD_MAKE, panics);
    length = (int) wanted;
    go.let(
        name,
        "[]" + element,
        "make([]$1, $2, $3)",
        element,
        bound(wanted, 0, capacity),
        bound(capacity, 0, capacity));
    go.then("println(len(s), cap(s))");
  }

  private void index() {
    long index = dice.oneIn(4) || length == 0 ? near() : dice.edgy(0, length - 1);
    panics = index < 0 || index >= length || operand == Operand.NIL_ARRAY_POINTER;
    note(Situation.INDEX_OUT_OF_RANGE, index == length);
    note(Situation.NIL_FOLLOWED, operand == Operand.NIL_ARRAY_POINTER);
    String place = name + "[" + bound(index, 0, isArray() ? length - 1 : capacity + 1) + "]";
    if (operand == Operand.STRING) {
      go.then("println($1)", place);
    } else if (dice.oneIn(3)) {
      go.then("$1 = $2", place, value()).then("println(len($1))", name);
    } else {
      String copy = go.name("x");
      go.then(dice.oneIn(4) ? "$1 := *&$2" : "$1 := $2", copy, place).print(element, copy);
    }
  }

  private void slice() {
    // Between length and capacity, an index is good as a high one and bad as a lone low one.
    boolean spare = capacity > length && dice.oneIn(3);
    boolean full = !spare && operand != Operand.STRING && dice.oneIn(3);
    boolean hasLow = spare || !dice.oneIn(3);
    boolean hasHigh = full || (spare ? dice.oneIn(3) : !dice.oneIn(3));
    long max = full ? within(capacity) : capacity;
    long high = !hasHigh ? length : spare ? capacity : within(max);
    long low = spare ? dice.between(length + 1, capacity) : hasLow ? within(high) : 0;
    boolean ordered = 0 <= low && low <= high && high <= max && max <= capacity;
    panics = !ordered || operand == Operand.NIL_ARRAY_POINTER;
    note(Situation.LOW_BETWEEN_LENGTH_AND_CAPACITY, !hasHigh && low > length && low <= capacity);
    note(Situation.SLICED_PAST_LENGTH, !panics && high > length);
    note(Situation.NIL_FOLLOWED, operand == Operand.NIL_ARRAY_POINTER);
    // A compiler refuses constants that are out of order, or beyond the end of an array.
    long most = isArray() ? length : capacity + 1;
    String cut =
        (hasLow ? bound(low, 0, most) : "")
            + ":"
            + (hasHigh ? bound(high, low, most) : "")
            + (full ? ":" + bound(max, Math.max(low, high), most) : "");
    String result = go.name("t");
    go.then("$1 := $2[$3]", result, name, cut);
    name = result;
    length = (int) (high - low);
    capacity = operand == Operand.STRING ? length : (int) (max - low);
    operand = operand == Operand.STRING ? operand : Operand.SLICE;
    go.then(
        operand == Operand.STRING ? "println(len($1), $1)" : "println(len($1), cap($1), $1 == nil)",
        name);
  }

  private boolean isArray() {
    return operand == Operand.ARRAY || operand == Operand.NIL_ARRAY_POINTER;
  }

  /** Mostly an index from 0 to {@code limit}. */
  private long within(long limit) {
    return dice.oneIn(4) || limit < 0 || limit > capacity ? near() : dice.edgy(0, (int) limit);
  }

  /** An index next to a bound, or one that would be in range if its high word were dropped. */
  private long near() {
    return dice.oneIn(8) ? LOW_WORD * dice.pick(1, -1) : dice.around(0, length, length, capacity);
  }

  /** A constant if the value is within the given range, and the dice say so; else a variable. */
  private String bound(long value, long least, long most) {
    if (value >= Math.max(0, least) && value <= most && dice.flip()) {
      return Long.toString(value);
    }
    boolean wide = Math.abs(value) >= LOW_WORD;
    note(Situation.WIDE_INDEX, wide);
    String type =
        wide ? "int64" : dice.flip() ? "int" : dice.pick("int8", "int16", "int32", "int64");
    return go.variable(value >= 0 && dice.oneIn(4) ? "u" + type : type, value);
  }

  private void note(Situation situation, boolean occurs) {
    if (occurs) {
      situations.add(situation);
    }
  }
}
