package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.DIV;
import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.BinaryOp.LE;
import static org.goconform.spec.syntax.BinaryOp.REM;
import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.countUp;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.forLoop;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.unary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Type;

/** A range over a map that inserts, overwrites and deletes entries at chosen steps. */
final class RangeChanges {
  private static final int LONGEST_LITERAL = 9;

  /** The elements that one change stores beside NaN keys start at a multiple of this. */
  private static final int BATCH = 10_000;

  private static final List<Type> NAN_KEYS =
      List.of(
          Basic.FLOAT64,
          Basic.FLOAT64,
          Basic.FLOAT32,
          InterfaceType.ANY,
          new ArrayType(1, Basic.FLOAT64));

  private static final Name M = name("m");
  private static final Name K = name("k");
  private static final Name V = name("v");
  private static final Name I = name("i");
  private static final Name STEPS = name("n");
  private static final Statement DELETE_CURRENT = evaluate(call("delete", M, K));

  private final Draft draft;
  private final Dice dice;
  private final int size;
  private int batches;

  /** The map starts with {@code size} entries. */
  RangeChanges(Draft draft, int size) {
    this.draft = draft;
    this.size = size;
    dice = draft.dice;
  }

  /** Writes the program for a map whose keys all equal themselves. */
  void ordinary() {
    TaggedValues keys = TaggedValues.keys(draft, Entries.lastFreeKey(size));
    TaggedValues elements = TaggedValues.elements(draft, TaggedValues.MAP_ELEMENTS);
    declare(keys, elements);
    draft.note(Situation.MID_GROWTH, Entries.isMidGrowth(size));
    List<Expression> entry = new ArrayList<>(keys.shown(K));
    entry.addAll(elements.shown(V));
    loops(println(entry), () -> change(keys, elements));
  }

  /** Writes the program for a map with NaN keys, where only the elements tell the entries apart. */
  void withNans() {
    Type key = dice.pick(NAN_KEYS);
    Name zero = draft.declarations.global("zero", Basic.FLOAT64);
    Expression nan = binary(zero, DIV, zero);
    Expression odd = key.isArray() ? composite(key, nan) : convert(key, nan);
    Expression plain = key.isArray() ? composite(key, convert(Basic.FLOAT64, I)) : convert(key, I);
    draft.note(size > 8 ? Situation.MANY_NANS : Situation.FEW_NANS);
    Expression isNan = binary(binary(I, REM, integer(dice.between(1, 3))), EQ, integer(0));
    Block store =
        block(
            ifThen(
                null, isNan, block(assign(index(M, odd), I)), block(assign(index(M, plain), I))));
    Type map = new MapType(key, Basic.INT);
    draft.variables.let(M, map, composite(map));
    draft.add(countUp(I, 0, integer(size), store));
    loops(println(V, binary(K, EQ, K)), () -> block(changeWithNans(store)));
  }

  /** Changes happen at fixed steps, so the loop ends even if it yields every new entry. */
  private void loops(Statement showEntry, Supplier<Block> change) {
    List<Statement> body = new ArrayList<>(List.of(showEntry, increment(STEPS)));
    for (int i = dice.between(1, 3); i > 0; i--) {
      int step = dice.flip() ? 1 : dice.between(1, size);
      body.add(ifThen(binary(STEPS, EQ, integer(step)), change.get()));
    }
    draft.add(define(STEPS, integer(0)));
    draft.add(forRange(List.of(K, V), M, block(body)));
    draft.add(println(len(M)));
    draft.add(forRange(List.of(K, V), M, block(showEntry)));
  }

  /** The map has the keys with tags 1 to {@code size}: from a literal, or stored one by one. */
  private void declare(TaggedValues keys, TaggedValues elements) {
    Type map = new MapType(keys.type(), elements.type());
    if (size <= LONGEST_LITERAL && dice.flip()) {
      List<Element> entries = new ArrayList<>();
      for (int tag = 1; tag <= size; tag++) {
        entries.add(element(keys.constant(tag), elements.constant(tag + 1)));
      }
      draft.variables.build(M, map, composite(map, entries));
    } else {
      Expression empty =
          dice.oneIn(5)
              ? call("make", type(map), integer(dice.edgy(0, 2 * size)))
              : dice.flip() ? call("make", type(map)) : composite(map);
      draft.variables.build(M, map, empty, storeAll(keys, elements, 1, size));
    }
  }

  private Block change(TaggedValues keys, TaggedValues elements) {
    int first = dice.edgy(1, size);
    return switch (dice.below(8)) {
      case 0 -> block(DELETE_CURRENT);
      case 1 -> block(assign(index(M, K), Literals.zero(elements.type()).syntax()));
      case 2 -> {
        draft.note(Situation.DELETE_DURING_RANGE);
        yield block(deleteAll(keys, first, dice.edgy(first, size)));
      }
      case 3 -> block(deleteAll(keys, first, size), storeAll(keys, elements, first, size));
      case 4 -> dice.flip() ? block(clear()) : block(DELETE_CURRENT, assign(index(M, K), V));
      default -> {
        int last = dice.edgy(size + 1, Entries.lastFreeKey(size));
        draft.note(Situation.GROWTH_DURING_RANGE, last >= 2 * size);
        yield block(storeAll(keys, elements, size + 1, last));
      }
    };
  }

  private Statement changeWithNans(Block store) {
    return switch (dice.below(6)) {
      case 0 -> DELETE_CURRENT;
      case 1 -> assign(index(M, K), binary(unary(UnaryOp.MINUS, STEPS), SUB, integer(nextBatch())));
      case 2 -> clear();
      default -> {
        long first = nextBatch();
        yield countUp(I, first, integer(first + dice.between(1, size)), store);
      }
    };
  }

  private long nextBatch() {
    return (long) BATCH * ++batches;
  }

  private Statement clear() {
    draft.note(Situation.CLEAR);
    return evaluate(call("clear", M));
  }

  private static Statement storeAll(TaggedValues keys, TaggedValues elements, int first, int last) {
    return forTags(first, last, assign(index(M, keys.computed(I, 0)), elements.computed(I, 1)));
  }

  private static Statement deleteAll(TaggedValues keys, int first, int last) {
    return forTags(first, last, evaluate(call("delete", M, keys.computed(I, 0))));
  }

  private static Statement forTags(int first, int last, Statement body) {
    return forLoop(
        define(I, integer(first)), binary(I, LE, integer(last)), increment(I), block(body));
  }
}
