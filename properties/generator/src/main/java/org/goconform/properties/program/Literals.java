package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Go;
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

  private final Draft draft;
  private int tags;

  Literals(Draft draft) {
    this.draft = draft;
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
      Term result = draft.terms.value(func.results().get(0), 0);
      return Term.loose(func + " { return " + result + " }", type, Belief.FULL);
    }
    if (t instanceof PointerType pointer) {
      return pointer(type, pointer.base(), depth);
    }
    return t instanceof MapType map ? map(type, map, depth) : composite(type, depth);
  }

  Term zero(Type type) {
    if (type.underlying() instanceof Basic basic) {
      String text = basic == Basic.STRING ? "\"\"" : basic == Basic.BOOL ? "false" : "0";
      return Term.loose(text, type, Belief.ZERO);
    }
    return Types.isIndirect(type)
        ? Term.loose("nil", type, Belief.ZERO)
        : Term.primary(type + "{}", type, Belief.ZERO);
  }

  private Term scalar(Type type, Basic basic) {
    Dice dice = draft.dice;
    if (basic == Basic.STRING) {
      int length = dice.oneIn(8) ? dice.pick(0, 1, 17, 33) : dice.between(2, 4);
      Text text = draft.binaryText ? Text.any(dice, length / 2) : Text.letters(dice, length);
      return Term.loose(text.literal(), type, new Belief(text.length(), false));
    }
    String tag = Integer.toString(++tags % 100);
    String text =
        basic == Basic.BOOL
            ? Boolean.toString(dice.flip())
            : basic.isFloat() ? tag + ".5" : dice.oneIn(7) ? boundary(basic) : tag;
    return Term.loose(text, type, Belief.FULL);
  }

  /** An end of the range that the type has on every word size, or a number next to zero. */
  String boundary(Basic type) {
    int bits = 8 * type.size(WordSize.BITS_32);
    long most = -1L >>> (Long.SIZE - bits + (type.isSigned() ? 1 : 0));
    return type.isSigned()
        ? Long.toString(draft.dice.pick(most, -most - 1, -1L, 0L, most / 2 + 1))
        : Long.toUnsignedString(draft.dice.pick(most, (most >>> 1) + 1, 0L, most - 1));
  }

  private Term boxed(Type type, int depth) {
    Term value = draft.terms.value(draft.dice.pick(draft.palette.boxed()), depth - 1);
    draft.note(Situation.BOXED_VALUE);
    return Term.loose(value.typed(), type, Belief.FULL);
  }

  private Term pointer(Type type, Type base, int depth) {
    Term pointee = literal(base, depth - 1);
    boolean composite = !(base.underlying() instanceof PointerType) && isLiteral(pointee);
    Belief belief = new Belief(2, !composite || !pointee.belief().isFull());
    String text = composite ? "&" + pointee : "new(" + base + ")";
    return type instanceof Named
        ? Term.loose(text, type, belief)
        : Term.primary(text, type, belief);
  }

  private static boolean isLiteral(Term term) {
    return term.form() == Term.Form.PRIMARY
        && term.text().endsWith("}")
        && term.text().startsWith(term.type() + "{");
  }

  private Term composite(Type type, int depth) {
    Dice dice = draft.dice;
    Type t = type.underlying();
    List<Type> parts = Types.parts(type);
    if (t instanceof SliceType && dice.oneIn(5)) {
      int length = dice.between(0, 3);
      String capacity = dice.oneIn(3) ? "" : ", " + draft.number(length + dice.between(0, 4));
      String text = "make(" + type + ", " + draft.number(length) + capacity + ")";
      return Term.primary(text, type, new Belief(length, true));
    }
    int count =
        t instanceof ArrayType array
            ? (int) array.length()
            : t instanceof SliceType ? dice.pick(0, 1, 2, 2, 2, 3, 3, 3, 4) : parts.size();
    boolean keyed = dice.oneIn(5);
    boolean hollow = false;
    List<String> elements = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      if (keyed && i < count - 1 && dice.oneIn(3)) {
        hollow = true;
        continue;
      }
      StructType.Field field = t instanceof StructType struct ? struct.fields().get(i) : null;
      Term value = draft.terms.value(field == null ? parts.get(0) : field.type(), depth - 1);
      hollow |= !value.belief().isFull();
      String key = keyed ? (field == null ? i : field.name()) + ": " : "";
      elements.add(key + (field == null ? elided(value) : value));
    }
    if (count == 0 && !(t instanceof SliceType)) {
      draft.note(Situation.ZERO_SIZE_VALUE);
    }
    String text = type + "{" + String.join(", ", keyed ? dice.shuffled(elements) : elements) + "}";
    return Term.primary(text, type, new Belief(t instanceof SliceType ? count : 2, hollow));
  }

  private String elided(Term element) {
    return isLiteral(element) && !draft.dice.oneIn(4)
        ? element.text().substring(element.type().toString().length())
        : element.text();
  }

  private Term map(Type type, MapType map, int depth) {
    Dice dice = draft.dice;
    if (dice.oneIn(4)) {
      String text = dice.pick("$1{}", "make($1)", "make($1, 9)");
      return Term.primary(Go.text(text, type), type, new Belief(2, true));
    }
    // The order in which a literal stores its entries is open, so no two keys may be equal.
    Term value = draft.terms.value(map.element(), depth - 1);
    String entries = key(map.key(), PRESENT) + ": " + elided(value);
    if (dice.flip() && !Types.reaches(map.key(), Types::isZeroSize)) {
      entries += ", " + key(map.key(), 0) + ": " + elided(literal(map.element(), depth - 1));
    }
    return Term.primary(type + "{" + entries + "}", type, new Belief(2, !value.belief().isFull()));
  }

  int keyTag() {
    return draft.dice.flip() ? PRESENT : draft.dice.below(KEY_TAGS);
  }

  /** The key of a tag for an index or a delete; now and then a variable, or an unhashable one. */
  String lookup(Type type, int tag) {
    Dice dice = draft.dice;
    if (Types.isInterface(type) && draft.dares()) {
      draft.note(Situation.UNHASHABLE_KEY);
      return dice.pick(
          "[]int{1}", "map[int]int(nil)", "[1]interface{}{[]int{}}", "struct{ f func() }{}");
    }
    Place variable = dice.pick(draft.variables());
    if (tag != PRESENT && variable.type().equals(type)) {
      return variable.text();
    }
    return draft.tracing && dice.flip() ? draft.terms.traced(type, key(type, tag)) : key(type, tag);
  }

  /** Comparisons that tell the tagged keys apart, for a type whose values cannot be printed. */
  List<String> keyTests(Type type, String key) {
    return IntStream.range(0, KEY_TAGS).mapToObj(tag -> key + " == " + key(type, tag)).toList();
  }

  /** The same key whenever it is asked for with the same tag. Tags 0 and 1 give different ones. */
  String key(Type type, int tag) {
    Type t = type.underlying();
    if (t instanceof Basic basic) {
      if (basic == Basic.STRING) {
        return Go.quote("ab".substring(0, tag));
      }
      if (basic.isFloat() && tag == 0) {
        return zeroOfEitherSign(type);
      }
      return basic == Basic.BOOL ? Boolean.toString(tag == 1) : Integer.toString(tag);
    }
    if (t instanceof InterfaceType) {
      List<Type> boxed = draft.palette.boxed();
      Type own = boxed.get(tag < boxed.size() && boxed.get(tag).comparable() ? tag : 0);
      return tag == 2 && own == Basic.INT ? "nil" : Term.convert(own, key(own, 1));
    }
    if (t instanceof PointerType pointer) {
      return tag == 0 ? "nil" : "&" + pointee(pointer.base(), tag);
    }
    draft.note(Situation.COMPOSITE_KEY);
    List<Type> parts = Types.parts(type);
    StringJoiner text = new StringJoiner(", ", type + "{", "}");
    long count = t instanceof ArrayType array ? array.length() : parts.size();
    for (int i = 0; i < count; i++) {
      // Keys that differ in their last part alone catch a hash or a comparison that stops early.
      text.add(key(parts.get(i % parts.size()), i < count - 1 && tag == 2 ? 1 : tag));
    }
    return text.toString();
  }

  private String zeroOfEitherSign(Type type) {
    String name = "zero_" + type;
    draft.script.declare("var $1 $2", name, type);
    return draft.dice.flip() ? "-" + name : "0";
  }

  private String pointee(Type base, int tag) {
    String name = draft.terms.helper("key", base) + "_" + tag;
    draft.script.declare("var $1 $2", name, base);
    return name;
  }
}
