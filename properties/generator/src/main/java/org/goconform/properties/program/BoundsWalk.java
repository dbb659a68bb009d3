package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.slice;
import static org.goconform.spec.syntax.Build.star;
import static org.goconform.spec.syntax.Build.type;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;

/**
 * A run of index and slice expressions on one operand, each with indexes on or next to a bound. It
 * keeps the exact length and capacity, and ends at the first expression that has to panic.
 */
final class BoundsWalk {
  private enum Operand {
    SLICE,
    STRING,
    ARRAY,
    NIL_ARRAY_POINTER
  }

  private static final long LOW_WORD = 1L << 32;
  private static final String LETTERS = "abcdefghij";
  private static final List<Basic> SIGNED =
      List.of(Basic.INT, Basic.INT8, Basic.INT16, Basic.INT32, Basic.INT64);
  private static final List<Basic> UNSIGNED =
      List.of(Basic.UINT, Basic.UINT8, Basic.UINT16, Basic.UINT32, Basic.UINT64);

  private final Draft draft;
  private final Dice dice;
  private final TaggedValues values;
  private Operand operand = Operand.SLICE;
  private Name current = name("s");
  private int length;
  private int capacity;
  private boolean panics;

  BoundsWalk(Draft draft) {
    this.draft = draft;
    dice = draft.dice;
    values = TaggedValues.elements(draft, dice.flip() ? List.of(Basic.INT) : TaggedValues.ELEMENTS);
  }

  void write() {
    declare();
    for (int steps = dice.between(1, 4); steps > 0 && !panics; steps--) {
      if (dice.oneIn(3)) {
        useElement();
      } else {
        cut();
      }
    }
    draft.note(Situation.ENDS_IN_PANIC, panics);
  }

  private void declare() {
    capacity = dice.between(0, 6);
    length = capacity;
    Type array = new ArrayType(capacity, values.type());
    Type slice = new SliceType(values.type());
    Variables variables = draft.variables;
    switch (dice.below(10)) {
      case 0, 1 -> {
        operand = Operand.STRING;
        variables.let(current, Basic.STRING, Literals.quoted(LETTERS.substring(0, length)));
      }
      case 2, 3 -> {
        operand = Operand.ARRAY;
        if (dice.flip()) {
          variables.let(current, array, filled(array));
        } else {
          variables.let(current, new PointerType(array), address(filled(array)));
        }
      }
      case 4 -> {
        operand = dice.flip() ? Operand.NIL_ARRAY_POINTER : Operand.SLICE;
        capacity = operand == Operand.SLICE ? 0 : capacity;
        length = capacity;
        variables.zero(current, operand == Operand.SLICE ? slice : new PointerType(array));
      }
      case 5, 6 -> {
        length = dice.edgy(0, capacity);
        variables.let(current, slice, slice(address(filled(array)), null, integer(length)));
      }
      default -> make(slice);
    }
  }

  private Expression filled(Type array) {
    return composite(array, dice.several(capacity, () -> element(null, values.next())));
  }

  private void make(Type slice) {
    long wanted = dice.oneIn(6) ? dice.pick(-1, capacity + 1) : dice.edgy(0, capacity);
    panics = wanted < 0 || wanted > capacity;
    draft.note(Situation.BAD_MAKE, panics);
    length = (int) wanted;
    draft.variables.let(
        current,
        slice,
        call("make", type(slice), bound(wanted, 0, capacity), bound(capacity, 0, capacity)));
    draft.add(println(len(current), call("cap", current)));
  }

  private void useElement() {
    long at = dice.oneIn(4) || length == 0 ? near() : dice.edgy(0, length - 1);
    panics = at < 0 || at >= length || operand == Operand.NIL_ARRAY_POINTER;
    draft.note(Situation.INDEX_OUT_OF_RANGE, at == length);
    draft.note(Situation.NIL_FOLLOWED, operand == Operand.NIL_ARRAY_POINTER);
    Expression place = index(current, bound(at, 0, isArray() ? length - 1 : capacity + 1));
    if (operand == Operand.STRING) {
      draft.add(println(place));
    } else if (dice.oneIn(3)) {
      draft.add(assign(place, values.next()));
      draft.add(println(len(current)));
    } else {
      Name copy = draft.fresh("x");
      draft.add(define(copy, dice.oneIn(4) ? star(address(place)) : place));
      draft.add(println(values.shown(copy)));
    }
  }

  private void cut() {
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
    draft.note(
        Situation.LOW_BETWEEN_LENGTH_AND_CAPACITY, !hasHigh && low > length && low <= capacity);
    draft.note(Situation.SLICED_PAST_LENGTH, !panics && high > length);
    draft.note(Situation.NIL_FOLLOWED, operand == Operand.NIL_ARRAY_POINTER);

    // A compiler refuses constants that are out of order, or beyond the end of an array.
    long most = isArray() ? length : capacity + 1;
    Expression cut =
        slice(
            current,
            hasLow ? bound(low, 0, most) : null,
            hasHigh ? bound(high, low, most) : null,
            full ? bound(max, Math.max(low, high), most) : null);
    current = draft.fresh("t");
    draft.add(define(current, cut));
    length = (int) (high - low);
    capacity = operand == Operand.STRING ? length : (int) (max - low);
    operand = operand == Operand.STRING ? operand : Operand.SLICE;
    draft.add(
        operand == Operand.STRING
            ? println(len(current), current)
            : println(len(current), call("cap", current), binary(current, EQ, nil())));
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
  private Expression bound(long value, long least, long most) {
    if (value >= Math.max(0, least) && value <= most && dice.flip()) {
      return integer(value);
    }
    boolean wide = Math.abs(value) >= LOW_WORD;
    draft.note(Situation.WIDE_INDEX, wide);
    int widest = SIGNED.size() - 1;
    int width = wide ? widest : dice.flip() ? 0 : dice.between(1, widest);
    List<Basic> types = value >= 0 && dice.oneIn(4) ? UNSIGNED : SIGNED;
    return draft.variables.holding(types.get(width), value);
  }
}
