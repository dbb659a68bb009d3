package org.goconform.properties.program;

import static org.goconform.spec.syntax.BinaryOp.SUB;
import static org.goconform.spec.syntax.Build.binary;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.len;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.star;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Finds places of a wanted type inside the variables that are in scope. */
final class Places {
  private static final int ATTEMPTS = 3;
  private static final int LONGEST = 3;

  private final Draft draft;

  Places(Draft draft) {
    this.draft = draft;
  }

  @Nullable Place find(Type type, Access access) {
    return find(type::equals, access);
  }

  /** Any place. A whole variable is likelier than each of its parts, but not than all of them. */
  @Nullable Place find(Access access) {
    return find(type -> true, access);
  }

  @Nullable Place find(Predicate<Type> wanted, Access access) {
    List<Place> roots = new ArrayList<>();
    for (Place variable : draft.scope().variables()) {
      if (variable.type().reaches(wanted, LONGEST)) {
        roots.add(variable);
      }
    }
    for (int attempt = 0; attempt < ATTEMPTS && !roots.isEmpty(); attempt++) {
      Place found = descend(draft.scope().current(draft.dice.pick(roots)), wanted, access, LONGEST);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** The place itself or a part of it, at most so many steps away. */
  @Nullable Place descend(Place place, Predicate<Type> wanted, Access access, int steps) {
    boolean fits = wanted.test(place.type()) && place.allows(access);
    if (steps > 0 && !(fits && draft.dice.oneIn(3))) {
      Place part = step(place, type -> type.reaches(wanted, steps - 1), access);
      Place found = part == null ? null : descend(part, wanted, access, steps - 1);
      if (found != null) {
        return found;
      }
    }
    return fits ? place : null;
  }

  /** A field, element or pointee of a promising type. */
  @Nullable Place step(Place place, Predicate<Type> promising, Access access) {
    Type type = place.type().underlying();
    if (type instanceof StructType struct) {
      Access within = place.allows(Access.ADDRESS) ? Access.ADDRESS : Access.READ;
      for (StructType.Field field : draft.dice.shuffled(struct.fields())) {
        if (promising.test(field.type())) {
          return part(place, selector(base(place), field.name()), field.type(), within);
        }
      }
      return null;
    }
    List<Type> parts = type.parts();
    if (parts.isEmpty() || !promising.test(parts.get(0))) {
      return null;
    }
    if (type instanceof MapType) {
      return access == Access.READ || mayFollow(place) ? entry(place) : null;
    }
    if (type instanceof PointerType pointer) {
      return mayFollow(place)
          ? part(place, star(place.syntax()), pointer.base(), Access.ADDRESS)
          : null;
    }
    Expression at = indexInto(place);
    return at == null ? null : element(place, at);
  }

  /** An element of an array or slice. */
  Place element(Place place, Expression at) {
    boolean addressable = place.type().isSlice() || place.allows(Access.ADDRESS);
    Access access = addressable ? Access.ADDRESS : Access.READ;
    return part(place, index(base(place), at), place.type().element(), access);
  }

  /** An element of a map. */
  Place entry(Place map) {
    MapType type = (MapType) map.type().underlying();
    int tag = draft.literals.keyTag();
    Expression entry = index(map.syntax(), draft.literals.lookup(type.key(), tag));
    Belief belief = tag == Literals.PRESENT ? map.belief().part() : Belief.ZERO;
    draft.note(Situation.NIL_MAP, map.belief().length() == 0);
    return draft.scope().current(new Place(entry, type.element(), Access.ASSIGN, belief, map));
  }

  /** An index into an array, slice or string, or null if it is believed to be empty. */
  @Nullable Expression indexInto(Place place) {
    Dice dice = draft.dice;
    int length = place.length();
    if (draft.dares()) {
      draft.note(Situation.INDEX_OUT_OF_RANGE);
      return dice.oneIn(3) && !place.type().isArray()
          ? len(place.syntax())
          : draft.declarations.runTime(dice.pick(-1, length, length, length + 1));
    }
    if (length == 0) {
      return null;
    }
    int at = dice.below(length);
    if (draft.tracing && dice.flip()) {
      return draft.expressions.traced(Basic.INT, integer(at));
    }
    return switch (dice.below(12)) {
      case 0 -> place.parent() == null ? binary(len(place.syntax()), SUB, integer(1)) : integer(0);
      case 1 -> convert(dice.pick(Types.INTEGERS), draft.declarations.runTime(at));
      default -> draft.literals.number(at);
    };
  }

  /** Whether to go through a pointer, or store into a map, that may be nil. */
  boolean mayFollow(Place place) {
    if (place.belief().length() > 0) {
      return true;
    }
    boolean dares = draft.dares();
    draft.note(Situation.NIL_FOLLOWED, dares);
    return dares;
  }

  /** A field or an array element is mostly reached through a pointer without a star. */
  private Expression base(Place place) {
    Place pointer = place.parent();
    return pointer != null
            && pointer.type().isPointer()
            && !place.type().isSlice()
            && !draft.dice.oneIn(4)
        ? pointer.syntax()
        : place.syntax();
  }

  private Place part(Place whole, Expression syntax, Type type, Access access) {
    return draft.scope().current(new Place(syntax, type, access, whole.belief().part(), whole));
  }
}
