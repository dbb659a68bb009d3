package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.slice;
import static org.goconform.spec.syntax.Build.star;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Finds places: a variable in scope, and a random way from it through its parts. */
final class Paths {
  private static final int STEPS = 3;

  private final Sketch sketch;

  /** How many indexes are being written inside each other. */
  private int inIndex;

  Paths(Sketch sketch) {
    this.sketch = sketch;
  }

  @Nullable Place find(Type type, Access access) {
    return find(type::equals, access);
  }

  @Nullable Place any(Access access) {
    return find(type -> sketch.dice.oneIn(2) || type.parts().isEmpty(), access);
  }

  @Nullable Place find(Predicate<Type> wanted, Access access) {
    Dice dice = sketch.dice;
    List<Place> roots = new ArrayList<>();
    Place focused = null;
    for (List<Place> variables : List.of(sketch.globals, sketch.locals)) {
      for (Place variable : variables) {
        if (leads(variable.type(), wanted, STEPS)) {
          roots.add(variable);
          focused = variable.root().equals(sketch.focus) ? variable : focused;
        }
      }
    }
    for (int attempt = 0; attempt < 3 && !roots.isEmpty(); attempt++) {
      int back = dice.flip() ? dice.below(Math.min(2, roots.size())) : dice.below(roots.size());
      Place place =
          walk(
              focused != null && sketch.percent(60) ? focused : roots.get(roots.size() - 1 - back),
              wanted);
      if (place != null && place.allows(access)) {
        return place;
      }
    }
    return null;
  }

  /** A part of this place, other than itself. */
  @Nullable Place within(Place whole, Predicate<Type> wanted) {
    return walk(whole, type -> !type.equals(whole.type()) && wanted.test(type));
  }

  /** An element or a part of a slice or a string, by an integer that has been spoken of. */
  Place elementOrPart(Place sequence) {
    Type type = sequence.type();
    return sketch.dice.flip()
        ? sequence.part(cut(sequence), type, Access.READ)
        : sequence.part(
            index(sequence.syntax(), near()),
            type.isString() ? Basic.UINT8 : type.element(),
            Access.READ);
  }

  private static boolean leads(Type type, Predicate<Type> wanted, int steps) {
    if (wanted.test(type)) {
      return true;
    }
    for (Type part : steps == 0 || isHollow(type) ? List.<Type>of() : type.parts()) {
      if (leads(part, wanted, TypePool.isLink(part, type) ? 0 : steps - 1)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHollow(Type type) {
    return type.underlying() instanceof ArrayType array && array.length() == 0;
  }

  private @Nullable Place walk(Place start, Predicate<Type> wanted) {
    Place place = start;
    for (int steps = STEPS; !wanted.test(place.type()); steps--) {
      List<Type> parts = place.type().parts();
      List<Integer> ways = new ArrayList<>();
      for (int i = 0; i < parts.size() && steps > 0 && !isHollow(place.type()); i++) {
        if (leads(
            parts.get(i), wanted, TypePool.isLink(parts.get(i), place.type()) ? 0 : steps - 1)) {
          ways.add(i);
        }
      }
      if (ways.isEmpty()) {
        return null;
      }
      place = step(place, sketch.dice.pick(ways));
    }
    return place;
  }

  private Place step(Place from, int way) {
    Place place =
        from.type().hasNil()
            ? from.part(sketch.values.noted(from.type(), from.syntax()), from.type(), from.access())
            : from;
    Type type = place.type().underlying();
    Type part = type.parts().get(way);
    if (type instanceof StructType struct) {
      return place.part(
          selector(implied(place), struct.fields().get(way).name()), part, inPlace(place));
    }
    if (type instanceof PointerType) {
      return place.part(star(place.syntax()), part, Access.ADDRESS);
    }
    return type instanceof MapType map
        ? place.part(index(place.syntax(), key(map)), part, Access.ASSIGN)
        : at(place, subscript(place));
  }

  /** An element of an array or a slice. */
  Place at(Place sequence, Expression at) {
    Type element = sequence.type().element();
    if (sequence.type().isSlice()) {
      return sequence.part(index(sequence.syntax(), at), element, Access.ADDRESS);
    }
    return sequence.part(index(implied(sequence), at), element, inPlace(sequence));
  }

  private static Access inPlace(Place whole) {
    return whole.allows(Access.ADDRESS) ? Access.ADDRESS : Access.READ;
  }

  /** Mostly without the star that a selector or an index implies. */
  private Expression implied(Place place) {
    return place.syntax() instanceof Expression.Unary followed && !sketch.dice.oneIn(5)
        ? followed.operand()
        : place.syntax();
  }

  Expression key(MapType map) {
    inIndex++;
    Type type = map.key();
    Expression key =
        type.isInteger() && sketch.dice.flip()
            ? Constants.typed(type, integer(sketch.dice.below(3)))
            : sketch.values.of(type, inIndex > 1 ? -1 : 0);
    inIndex--;
    return key;
  }

  /** An index into an array, a slice or a string, which is in range unless the program dares. */
  Expression subscript(Place sequence) {
    Dice dice = sketch.dice;
    long length = sequence.type().underlying() instanceof ArrayType array ? array.length() : -1;
    if (!sketch.indexes.isEmpty() && sketch.percent(70)) {
      return near();
    }
    if (inIndex > 1 || dice.oneIn(3)) {
      return sketch.values.noted(
          Basic.INT, integer(length < 0 ? dice.below(2) : dice.edgy(0, (int) length - 1)));
    }
    inIndex++;
    Type type =
        length > 255 && dice.flip()
            ? Basic.UINT8
            : sketch.types.any(each -> each instanceof Basic && each.isInteger(), Basic.INT);
    Expression any = sketch.numbers.live(type, dice.below(2));
    inIndex--;
    if (sketch.dares() || (type == Basic.UINT8 && length > 255)) {
      return any;
    }
    if (length < 0) {
      return sequence.syntax() instanceof Name && dice.flip()
          ? dice.flip()
              ? go("len(_1) - 1", sequence.syntax())
              : go("uint(_1) % uint(len(_2))", any, sequence.syntax())
          : go("_1 & 1", any);
    }
    long span = Math.min(length, Byte.MAX_VALUE);
    return dice.flip()
        ? go("_1 & _2", any, Long.highestOneBit(span) - 1)
        : type.isSigned() ? go("uint(_1) % _2", any, span) : go("_1 % _2", any, span);
  }

  /** An integer that a loop or a guard has spoken of, at times moved a little. */
  Expression near() {
    Dice dice = sketch.dice;
    List<Place> known = sketch.indexes;
    Expression at = (dice.flip() ? known.get(known.size() - 1) : dice.pick(known)).syntax();
    return dice.oneIn(8)
        ? binary(at, dice.pick(BinaryOp.ADD, BinaryOp.SUB), integer(dice.between(1, 2)))
        : at;
  }

  /** A slice expression on a string, a slice or an addressable array. */
  Expression cut(Place sequence) {
    Dice dice = sketch.dice;
    Expression whole = sequence.type().isArray() ? implied(sequence) : sequence.syntax();
    long length = sequence.type().underlying() instanceof ArrayType array ? array.length() : 2;
    int low = dice.below((int) Math.min(length, 3) / 2 + 1);
    Expression from = dice.flip() ? null : integer(low);
    Expression to = dice.flip() ? null : integer(dice.edgy(low, (int) length));
    if (!sketch.indexes.isEmpty() && !dice.oneIn(4)) {
      if (dice.flip()) {
        from = near();
        to = dice.oneIn(3) ? near() : null;
      } else {
        to = near();
      }
    } else if (sketch.dares()) {
      to = sketch.numbers.live(sketch.types.anyInteger(), 1);
    } else if (!sequence.type().isArray() && sequence.syntax() instanceof Name && dice.oneIn(3)) {
      Expression end = go("len(_1) - _2", whole, dice.between(1, 2));
      return dice.flip() ? slice(whole, end, null) : slice(whole, null, end);
    }
    boolean full = to instanceof Expression.Literal && !sequence.type().isString() && dice.oneIn(4);
    return slice(whole, bound(from), bound(to), bound(full ? to : null));
  }

  /** The place, or a field or an array's element somewhere within it. */
  Place inside(Place place) {
    List<Type> parts = place.type().parts();
    boolean holds =
        (place.type().isArray() && !isHollow(place.type()))
            || place.type().underlying() instanceof StructType;
    return holds && !parts.isEmpty() && !sketch.dice.oneIn(4)
        ? inside(step(place, sketch.dice.below(parts.size())))
        : place;
  }

  private @Nullable Expression bound(@Nullable Expression bound) {
    return bound instanceof Expression.Literal ? sketch.values.noted(Basic.INT, bound) : bound;
  }
}
