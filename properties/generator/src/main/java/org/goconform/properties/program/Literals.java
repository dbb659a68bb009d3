package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.EQ;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.nil;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.unary;

import java.util.ArrayList;
import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Go;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Constants, composite literals and map keys. */
final class Literals {
  /** The tag of a key that every map literal with entries has. */
  static final int PRESENT = 1;

  private static final int KEY_TAGS = 3;
  private static final Type INTS = new SliceType(Basic.INT);

  private static final List<Expression> UNHASHABLE =
      List.of(
          composite(INTS, integer(1)),
          convert(new MapType(Basic.INT, Basic.INT), nil()),
          composite(new ArrayType(1, InterfaceType.ANY), composite(INTS)),
          composite(Types.structOf(new FuncType(List.of(), List.of(), false))));

  private final Draft draft;
  private int tags;

  Literals(Draft draft) {
    this.draft = draft;
  }

  /** A string literal. */
  static Expression quoted(String text) {
    return Build.literal(Literal.Kind.STRING, Go.quote(text));
  }

  /** A floating-point literal, for a small value that has a short decimal form. */
  static Expression fraction(double value) {
    return Build.literal(Literal.Kind.FLOAT, Double.toString(value));
  }

  /** A fresh value. Its parts are expressions of their own, to the given depth. */
  Term literal(Type type, int depth) {
    Type t = type.underlying();
    if (t instanceof Basic basic) {
      return scalar(type, basic);
    }
    if (draft.dice.oneIn(draft.risk > 0 ? 6 : 14) || depth < -2) {
      return zero(type);
    }
    if (t instanceof InterfaceType) {
      return boxed(type, depth);
    }
    if (t instanceof FuncType func) {
      Term result = draft.expressions.value(func.results().get(0), 0);
      return Term.loose(closure(result.type(), result.syntax()), type);
    }
    if (t instanceof PointerType pointer) {
      return pointer(type, pointer.base(), depth);
    }
    if (t instanceof MapType map) {
      return map(type, map, depth);
    }
    return type.isSlice() && draft.dice.oneIn(5) ? madeSlice(type) : listed(type, depth);
  }

  static Term zero(Type type) {
    if (type.underlying() instanceof Basic) {
      Expression zero = type.isString() ? quoted("") : type.isBoolean() ? bool(false) : integer(0);
      return Term.loose(zero, type, Belief.ZERO);
    }
    return type.hasNil()
        ? Term.loose(nil(), type, Belief.ZERO)
        : Term.exact(composite(type), type, Belief.ZERO);
  }

  /** A number that is not negative, as a constant or not. */
  Expression number(int value) {
    return draft.dice.oneIn(3) ? draft.declarations.runTime(value) : integer(value);
  }

  private Term scalar(Type type, Basic basic) {
    Dice dice = draft.dice;
    if (basic == Basic.STRING) {
      int length = dice.oneIn(8) ? dice.pick(0, 1, 17, 33) : dice.between(2, 4);
      Text text = draft.binaryText ? Text.any(dice, length / 2) : Text.letters(dice, length);
      return Term.loose(
          Build.literal(Literal.Kind.STRING, text.literal()),
          type,
          new Belief(text.length(), false));
    }
    int tag = ++tags % 100;
    if (basic.isInteger()) {
      return Term.loose(dice.oneIn(7) ? boundary(basic) : integer(tag), type);
    }
    return Term.loose(basic.isFloat() ? fraction(tag + 0.5) : bool(dice.flip()), type);
  }

  /** An end of the range that the type has on every word size, or a number next to zero. */
  Expression boundary(Basic type) {
    int bits = 8 * type.size(WordSize.BITS_32);
    long most = -1L >>> (Long.SIZE - bits + (type.isSigned() ? 1 : 0));
    if (type.isSigned()) {
      return integer(draft.dice.pick(most, -most - 1, -1L, 0L, most / 2 + 1));
    }
    long value = draft.dice.pick(most, (most >>> 1) + 1, 0L, most - 1);
    return Build.literal(Literal.Kind.INT, Long.toUnsignedString(value));
  }

  private Term boxed(Type type, int depth) {
    Term value = draft.expressions.value(draft.dice.pick(draft.types.boxed()), depth - 1);
    draft.note(Situation.BOXED_VALUE);
    return Term.loose(value.typed(), type);
  }

  private Term pointer(Type type, Type base, int depth) {
    Term pointee = literal(base, depth - 1);
    boolean loose = type instanceof Named;
    return isComposite(pointee)
        ? new Term(address(pointee.syntax()), type, loose, pointee.belief().pointer())
        : new Term(call("new", type(base)), type, loose, Belief.ZERO.pointer());
  }

  private static boolean isComposite(Term term) {
    return !term.loose() && term.syntax() instanceof Composite;
  }

  private Term madeSlice(Type type) {
    Dice dice = draft.dice;
    int length = dice.between(0, 3);
    Expression capacity = dice.oneIn(3) ? null : number(length + dice.between(0, 4));
    Expression made =
        capacity == null
            ? call("make", type(type), number(length))
            : call("make", type(type), number(length), capacity);
    return Term.exact(made, type, new Belief(length, true));
  }

  /** The literal of an array, slice or struct. */
  private Term listed(Type type, int depth) {
    Dice dice = draft.dice;
    int count = type.isSlice() ? dice.pick(0, 1, 2, 2, 2, 3, 3, 3, 4) : partCount(type);
    boolean keyed = dice.oneIn(5);
    boolean hollow = false;
    List<Element> elements = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (keyed && i < count - 1 && dice.oneIn(3)) {
        hollow = true;
        continue;
      }
      StructType.Field field =
          type.underlying() instanceof StructType struct ? struct.fields().get(i) : null;
      Term value =
          draft.expressions.value(field == null ? type.element() : field.type(), depth - 1);
      hollow |= !value.belief().isFull();
      Expression key = !keyed ? null : field == null ? integer(i) : name(field.name());
      elements.add(element(key, field == null ? elided(value) : value.syntax()));
    }
    draft.note(Situation.ZERO_SIZE_VALUE, count == 0 && !type.isSlice());
    Belief belief = new Belief(type.isSlice() ? count : 2, hollow);
    return Term.exact(composite(type, keyed ? dice.shuffled(elements) : elements), type, belief);
  }

  private static int partCount(Type arrayOrStruct) {
    return arrayOrStruct.underlying() instanceof ArrayType array
        ? (int) array.length()
        : ((StructType) arrayOrStruct.underlying()).fields().size();
  }

  /** An element that is itself a composite literal mostly leaves out its type. */
  private Expression elided(Term element) {
    return isComposite(element) && !draft.dice.oneIn(4)
        ? new Composite(Site.NONE, null, ((Composite) element.syntax()).elements())
        : element.syntax();
  }

  private Term map(Type type, MapType map, int depth) {
    Dice dice = draft.dice;
    if (dice.oneIn(4)) {
      Expression empty =
          switch (dice.below(3)) {
            case 0 -> composite(type);
            case 1 -> call("make", type(type));
            default -> call("make", type(type), integer(9));
          };
      return Term.exact(empty, type, new Belief(2, true));
    }
    // The order in which a literal stores its entries is open, so no two keys may be equal.
    Term value = draft.expressions.value(map.element(), depth - 1);
    List<Element> entries = new ArrayList<>();
    entries.add(element(key(map.key(), PRESENT), elided(value)));
    if (dice.flip() && !map.key().reaches(Type::isZeroSize, Types.DEEPEST)) {
      entries.add(element(key(map.key(), 0), elided(literal(map.element(), depth - 1))));
    }
    return Term.exact(composite(type, entries), type, new Belief(2, !value.belief().isFull()));
  }

  int keyTag() {
    return draft.dice.flip() ? PRESENT : draft.dice.below(KEY_TAGS);
  }

  /** The key of a tag for an index or a delete; now and then a variable, or an unhashable one. */
  Expression lookup(Type type, int tag) {
    Dice dice = draft.dice;
    if (type.isInterface() && draft.dares()) {
      draft.note(Situation.UNHASHABLE_KEY);
      return dice.pick(UNHASHABLE);
    }
    Place variable = dice.pick(draft.scope().variables());
    if (tag != PRESENT && variable.type().equals(type)) {
      return variable.syntax();
    }
    return draft.tracing && dice.flip()
        ? draft.expressions.traced(type, key(type, tag))
        : key(type, tag);
  }

  /** Comparisons that tell the tagged keys apart, for a type whose values cannot be printed. */
  List<Expression> keyTests(Type type, Expression key) {
    List<Expression> tests = new ArrayList<>();
    for (int tag = 0; tag < KEY_TAGS; tag++) {
      tests.add(binary(key, EQ, key(type, tag)));
    }
    return tests;
  }

  /** The same key whenever it is asked for with the same tag. Tags 0 and 1 give different ones. */
  Expression key(Type type, int tag) {
    if (type.isString()) {
      return quoted("ab".substring(0, tag));
    }
    if (type.isFloat() && tag == 0) {
      return zeroOfEitherSign(type);
    }
    if (type.underlying() instanceof Basic) {
      return type.isBoolean() ? bool(tag == 1) : integer(tag);
    }
    if (type.isInterface()) {
      List<Type> boxed = draft.types.boxed();
      Type own = boxed.get(tag < boxed.size() && boxed.get(tag).comparable() ? tag : 0);
      return tag == 2 && own == Basic.INT ? nil() : convert(own, key(own, 1));
    }
    if (type.underlying() instanceof PointerType pointer) {
      return tag == 0 ? nil() : address(pointee(pointer.base(), tag));
    }
    draft.note(Situation.COMPOSITE_KEY);
    List<Type> parts = type.parts();
    Expression[] values = new Expression[partCount(type)];
    for (int i = 0; i < values.length; i++) {
      // Keys that differ in their last part alone catch a hash or a comparison that stops early.
      values[i] = key(parts.get(i % parts.size()), i < values.length - 1 && tag == 2 ? 1 : tag);
    }
    return composite(type, values);
  }

  private Expression zeroOfEitherSign(Type type) {
    Name zero = draft.declarations.global("zero_" + type, type);
    return draft.dice.flip() ? unary(UnaryOp.MINUS, zero) : integer(0);
  }

  private Name pointee(Type base, int tag) {
    return draft.declarations.global("key" + draft.declarations.number(base) + "_" + tag, base);
  }
}
