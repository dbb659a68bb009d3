package org.goconform.reference.runtime;

import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.TypeText;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** How the keys of one map type are compared and hashed. */
public final class Keys {
  private final Shape shape;
  private final Shape.Table shapes;
  private final Equality equality;

  Keys(Shape shape, Shape.Table shapes, Equality equality) {
    this.shape = shape;
    this.shapes = shapes;
    this.equality = equality;
  }

  public boolean equal(Value left, Value right) {
    return equality.equal(shape, left, right);
  }

  /** Whether a key equals itself, which one with a NaN in it does not. */
  public boolean isReflexive(Value key) {
    return key instanceof Value.Int || key instanceof Data.Text || equal(key, key);
  }

  /**
   * The documented hash of a key's bytes. A composite key's parts are hashed in turn, each seeding
   * the next.
   */
  public int hash(Value key, int seed) {
    return hash(shape, key, seed);
  }

  /** The integer or string key that {@code println} shows as this word, if there is one. */
  public @Nullable Value ofWord(String word) {
    if (shape.type == Basic.STRING) {
      return new Data.Text(Data.Text.EMPTY.block(), word, 0, word.length());
    }
    if (!(shape.type instanceof Basic basic) || !basic.isInteger() || !looksLikeNumber(word)) {
      return null;
    }
    try {
      return new Value.Int(basic.isSigned() ? Long.parseLong(word) : Long.parseUnsignedLong(word));
    } catch (NumberFormatException notOne) {
      return null;
    }
  }

  /** Whether a key is a string that {@code println} shows as several words or lines. */
  public static boolean hasBlanks(Value key) {
    if (!(key instanceof Data.Text text)) {
      return false;
    }
    String bytes = text.bytes();
    return bytes.indexOf(' ') >= 0 || bytes.indexOf('\n') >= 0;
  }

  /** Whether two equal keys differ all the same, in the sign of a zero. */
  public boolean differ(Value left, Value right) {
    return shape.mayHaveFloat && differ(shape, left, right);
  }

  public Layout layout() {
    return shapes.layout;
  }

  /** Spares most other words the cost of an exception. */
  private static boolean looksLikeNumber(String word) {
    return !word.isEmpty() && Character.isDigit(word.charAt(word.length() - 1));
  }

  private boolean differ(Shape of, Value left, Value right) {
    if (of.isAggregate()) {
      return !Leaves.all(
          of,
          0,
          (leaf, at) -> !differ(leaf, Leaves.at(left, leaf, at), Leaves.at(right, leaf, at)));
    }
    if (left instanceof Data.Boxed a && right instanceof Data.Boxed b) {
      return differ(shapes.of(a.type()), a.value(), b.value());
    }
    if (left instanceof Value.Complex a && right instanceof Value.Complex b) {
      return differ(of, a.realPart(), b.realPart())
          || differ(of, a.imaginaryPart(), b.imaginaryPart());
    }
    return left instanceof Value.Real a
        && Double.compare(a.value(), ((Value.Real) right).value()) != 0;
  }

  private int hash(Shape of, Value key, int seed) {
    if (key instanceof Value.Int n) {
      return WyHash.of(n.value(), (int) of.size, seed);
    }
    if (key instanceof Data.Text text) {
      return WyHash.of(text.storage(), text.offset(), text.length(), seed);
    }
    if (of.isAggregate()) {
      int[] hash = {seed};
      Leaves.all(
          of,
          0,
          (leaf, at) -> {
            // Added, since an empty string hashes to 0 whatever came before it.
            hash[0] += hash(leaf, Leaves.at(key, leaf, at), hash[0]);
            return true;
          });
      return hash[0];
    }
    if (key instanceof Data.Boxed boxed) {
      if (!boxed.type().comparable()) {
        throw new RuntimePanic(
            "runtime error: hash of unhashable type " + TypeText.of(boxed.type()));
      }
      return hash(shapes.of(boxed.type()), boxed.value(), seed);
    }
    if (key instanceof Value.Real real) {
      return hash(real.value(), seed);
    }
    if (key instanceof Value.Complex z) {
      return hash(z.imaginary(), hash(z.real(), seed));
    }
    long bits = key instanceof Channel channel ? channel.address : key == Value.Bool.TRUE ? 1 : 0;
    if (key instanceof Data.Pointer pointer && !shapes.isZeroSizeVariable(of, pointer)) {
      pointer.block().use();
      bits = pointer.block().address + pointer.offset();
    }
    return WyHash.of(bits, (int) Math.min(of.size, Long.BYTES), seed);
  }

  private static int hash(double value, int seed) {
    return WyHash.of(value == 0 ? 0 : Double.doubleToLongBits(value), Long.BYTES, seed);
  }
}
