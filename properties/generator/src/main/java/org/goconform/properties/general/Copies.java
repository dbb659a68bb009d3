package org.goconform.properties.general;

import static org.goconform.properties.general.Quote.go;
import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.composite;
import static org.goconform.spec.syntax.Build.element;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.increment;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.goconform.properties.general.Place.Access;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Aggregates whose copies must be whole and their own, whatever a compiler builds in place. */
final class Copies {
  private Copies() {}

  /** Gives the place, or a part of it, another value. */
  static void change(Sketch sketch, Place whole) {
    Place part = whole.allows(Access.ADDRESS) ? sketch.paths.inside(whole) : whole;
    if (part.type().isInteger() && sketch.dice.flip()) {
      sketch.add(increment(part.syntax()));
    } else {
      Reassignments.assign(sketch, part, sketch.values.fresh(part.type(), -1));
    }
  }

  /**
   * A struct or an array that is there already, or a new one in a variable, a global or the heap.
   */
  private static Place aggregate(Sketch sketch, Type type) {
    Dice dice = sketch.dice;
    Place old = dice.flip() ? sketch.paths.find(type, Access.ADDRESS) : null;
    if (old != null) {
      return old;
    }
    Expression value = sketch.values.fresh(type, 0);
    if (dice.oneIn(3)) {
      Place pointer =
          sketch.local(
              new PointerType(type),
              sketch.helpers.passed(new PointerType(type), sketch.helpers.boxed(type, value)));
      return pointer.part(star(pointer.syntax()), type, Access.ADDRESS);
    }
    return sketch.local(type, value);
  }

  private static Type anyAggregate(Sketch sketch) {
    return sketch.types.any(
        each -> each.isArray() || each.underlying() instanceof StructType,
        new ArrayType(3, Basic.INT));
  }

  /** The same variable by another way, which a compiler may not see through. */
  private static Place alias(Sketch sketch, Place place) {
    if (sketch.dice.flip()) {
      return place;
    }
    Type type = new PointerType(place.type());
    Expression address = address(place.syntax());
    Place pointer =
        sketch.hidden(type, sketch.dice.flip() ? address : Routes.of(sketch, type, address));
    return pointer.part(star(pointer.syntax()), place.type(), Access.ADDRESS);
  }

  /** A value that is built from the parts of the variable that it goes to. */
  static void permute(Sketch sketch) {
    Dice dice = sketch.dice;
    Type part = sketch.types.any(each -> !TypePool.isLarge(each), Basic.INT);
    int count = dice.pick(2, 2, 3, 4, 5);
    Type type =
        switch (dice.below(4)) {
          case 0 -> new ArrayType(count, part);
          case 1 -> TypePool.fields(Collections.nCopies(count, part));
          default -> anyAggregate(sketch);
        };
    Place target = aggregate(sketch, type);
    Place source = alias(sketch, target);
    Expression value = rebuilt(sketch, type, source);
    switch (dice.below(6)) {
      case 0 -> sketch.add("_1 = func() _2 { return _3 }()", target.syntax(), type, value);
      case 1 -> {
        Place result = Place.of(sketch.fresh("r"), type);
        sketch.add(
            "_1 = func() (_2 _3) { _2 = _1; return _4 }()",
            target.syntax(),
            result.root(),
            type,
            rebuilt(sketch, type, result));
      }
      case 2 -> Reassignments.assign(sketch, alias(sketch, target), value);
      default -> sketch.add(assign(target.syntax(), value));
    }
  }

  /** A literal of the type, each part of which is some part of the source. */
  private static Expression rebuilt(Sketch sketch, Type type, Place source) {
    Dice dice = sketch.dice;
    List<Type> parts =
        type.underlying() instanceof ArrayType array
            ? Collections.nCopies((int) Math.min(array.length(), 5), array.element())
            : type.parts();
    boolean keyed = dice.oneIn(3);
    List<Element> elements = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Type part = parts.get(i);
      Place found = dice.oneIn(6) ? null : sketch.paths.within(source, part::equals);
      Expression value =
          (part.isArray() || part.underlying() instanceof StructType) && dice.oneIn(3)
              ? rebuilt(sketch, part, source)
              : found == null
                  ? sketch.values.of(part, 0)
                  : dice.oneIn(6) ? Routes.of(sketch, part, found.syntax()) : found.syntax();
      Expression key =
          type.underlying() instanceof StructType struct
              ? name(struct.fields().get(i).name())
              : integer(i);
      if (!keyed || part.reaches(Type::hasNil, 3) || !dice.oneIn(4)) {
        elements.add(element(keyed ? key : null, value));
      }
    }
    return composite(type, keyed ? dice.shuffled(elements) : elements);
  }

  /** A copy is taken, the original changes, and only then is the copy used. */
  static void snapshot(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type = anyAggregate(sketch);
    Place original = aggregate(sketch, type);
    Place other = alias(sketch, original);
    if (type.isArray() && !TypePool.isLarge(type) && sketch.mayNest() && dice.oneIn(3)) {
      Loops.range(sketch, original.syntax(), type, () -> change(sketch, other));
      return;
    }
    Type holder = dice.flip() ? type : sketch.types.holding(type);
    Expression read =
        dice.oneIn(3) ? Routes.of(sketch, type, original.syntax()) : original.syntax();
    Place copy =
        sketch.local(
            holder, holder.equals(type) ? read : sketch.values.holding(holder, type, read));
    change(sketch, dice.oneIn(4) ? copy : other);
    if (holder.equals(type) && dice.flip()) {
      sketch.add(assign(alias(sketch, aggregate(sketch, type)).syntax(), copy.syntax()));
    }
  }

  /** A value of a recursive type is stored inside itself, or replaced by what it holds. */
  static void enclose(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type =
        sketch.types.any(
            each -> each.parts().stream().anyMatch(part -> TypePool.isLink(part, each)), Basic.INT);
    if (type == Basic.INT) {
      return;
    }
    Place node = aggregate(sketch, type);
    Type linkType = type.parts().get(1);
    Expression link = selector(node.syntax(), "next");
    Place other = alias(sketch, node);
    sketch.with(
        List.of(other),
        () -> {
          sketch.focus = other.root();
          sketch.planted = new Sketch.Planted(type, other.syntax());
          Expression grown =
              linkType.isSlice() && dice.flip()
                  ? sketch.values.appended(link, linkType, 0)
                  : sketch.values.fresh(linkType, 1);
          sketch.planted = null;
          sketch.add(assign(link, grown));
          return grown;
        });
    if (dice.oneIn(3)) {
      sketch.add(linkType.isSlice() ? "_1 = _2[0]" : "_1 = *_2", other.syntax(), link);
    }
  }

  /** Two values that are equal, or differ in one part. */
  static void compare(Sketch sketch) {
    Dice dice = sketch.dice;
    Type type =
        sketch.types.any(
            each -> each.comparable() && !(each.underlying() instanceof Basic),
            new ArrayType(dice.between(1, 20), Basic.UINT8));
    Place first = aggregate(sketch, type);
    Place second = sketch.local(type, first.syntax());
    sketch.add(ifThen(sketch.conditions.of(0), sketch.scope(() -> change(sketch, second))));
    sketch.local(
        Basic.BOOL,
        go(
            dice.pick(
                "_1 == _2",
                "_1 != _2",
                "interface{}(_1) == interface{}(_2)",
                "[2]_3{_1, _2} == [2]_3{_2, _1}",
                "map[_3]bool{_1: true}[_2]"),
            first.syntax(),
            second.syntax(),
            type));
  }
}
