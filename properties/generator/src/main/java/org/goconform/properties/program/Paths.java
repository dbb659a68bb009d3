package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Finds places of a wanted type inside the variables that are in scope. */
final class Paths {
  private static final int ATTEMPTS = 3;
  private static final int LONGEST = 3;

  private final Draft draft;

  Paths(Draft draft) {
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
    for (Place variable : draft.variables()) {
      if (Types.reaches(variable.type(), wanted, LONGEST)) {
        roots.add(variable);
      }
    }
    for (int attempt = 0; attempt < ATTEMPTS && !roots.isEmpty(); attempt++) {
      Place found = descend(current(draft.dice.pick(roots)), wanted, access, LONGEST);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** The variable with what is now believed of it. */
  Place current(Place variable) {
    Belief belief = draft.belief(variable.text(), variable.belief());
    return new Place(variable.text(), variable.type(), variable.access(), belief, null);
  }

  /** The place itself or a part of it, at most so many steps away. */
  @Nullable Place descend(Place place, Predicate<Type> wanted, Access access, int steps) {
    boolean fits = wanted.test(place.type()) && place.allows(access);
    if (steps > 0 && !(fits && draft.dice.oneIn(3))) {
      Place part = step(place, type -> Types.reaches(type, wanted, steps - 1), access);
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
    Access within = place.allows(Access.ADDRESS) ? Access.ADDRESS : Access.READ;
    if (type instanceof StructType struct) {
      for (StructType.Field field : draft.dice.shuffled(struct.fields())) {
        if (promising.test(field.type())) {
          String text = base(place) + "." + field.name();
          return part(place, text, field.type(), within, place.belief().part());
        }
      }
      return null;
    }
    if (Types.parts(type).isEmpty() || !promising.test(place.element())) {
      return null;
    }
    if (type instanceof MapType map) {
      return access == Access.READ || mayFollow(place) ? entry(place, map) : null;
    }
    if (type instanceof PointerType) {
      return mayFollow(place)
          ? part(place, "*" + place, place.element(), Access.ADDRESS, place.belief().part())
          : null;
    }
    String index = index(place);
    return index == null ? null : element(place, index);
  }

  /** An element of an array or slice. */
  Place element(Place place, String index) {
    boolean addressable = Types.isSlice(place.type()) || place.allows(Access.ADDRESS);
    Access access = addressable ? Access.ADDRESS : Access.READ;
    String text = base(place) + "[" + index + "]";
    return part(place, text, place.element(), access, place.belief().part());
  }

  Place entry(Place place, MapType map) {
    int tag = draft.literals.keyTag();
    String text = place.operand() + "[" + draft.literals.lookup(map.key(), tag) + "]";
    Belief belief = tag == Literals.PRESENT ? place.belief().part() : Belief.ZERO;
    if (place.belief().length() == 0) {
      draft.note(Situation.NIL_MAP);
    }
    return part(place, text, map.element(), Access.ASSIGN, belief);
  }

  /** An index into an array, slice or string, or null if it is believed to be empty. */
  @Nullable String index(Place place) {
    Dice dice = draft.dice;
    int length = place.length();
    if (draft.dares()) {
      draft.note(Situation.INDEX_OUT_OF_RANGE);
      return dice.oneIn(3) && !Types.isArray(place.type())
          ? "len(" + place + ")"
          : draft.runTime(dice.pick(-1, length, length, length + 1));
    }
    if (length == 0) {
      return null;
    }
    int index = dice.below(length);
    if (draft.tracing && dice.flip()) {
      return draft.terms.traced(Basic.INT, Integer.toString(index));
    }
    return switch (dice.below(12)) {
      case 0 -> place.parent() == null ? "len(" + place + ")-1" : "0";
      case 1 -> Term.convert(dice.pick(Palette.INTEGERS), draft.runTime(index));
      default -> draft.number(index);
    };
  }

  /** Whether to go through a pointer, or store into a map, that may be nil. */
  boolean mayFollow(Place place) {
    if (place.belief().length() > 0) {
      return true;
    }
    boolean dares = draft.dares();
    if (dares) {
      draft.note(Situation.NIL_FOLLOWED);
    }
    return dares;
  }

  /** A field or an array element is mostly reached through a pointer without a star. */
  private String base(Place place) {
    Place pointer = place.parent();
    boolean implied =
        pointer != null
            && pointer.type().underlying() instanceof PointerType
            && !Types.isSlice(place.type())
            && !draft.dice.oneIn(4);
    return pointer != null && implied ? pointer.operand() : place.operand();
  }

  private Place part(Place whole, String text, Type type, Access access, Belief belief) {
    return new Place(text, type, access, draft.belief(text, belief), whole);
  }
}
