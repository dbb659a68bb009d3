package org.goconform.properties.program;

import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.call;
import static org.goconform.spec.syntax.Build.convert;
import static org.goconform.spec.syntax.Build.endingWith;
import static org.goconform.spec.syntax.Build.evaluate;
import static org.goconform.spec.syntax.Build.forRange;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.integer;
import static org.goconform.spec.syntax.Build.name;
import static org.goconform.spec.syntax.Build.println;
import static org.goconform.spec.syntax.Build.slice;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Statements on slices, strings and maps. */
final class DataStatements {
  private static final Name KEY = name("key");
  private static final Name VALUE = name("value");

  private DataStatements() {}

  static void append(Draft draft) {
    Place place = draft.places.find(Type::isSlice, Access.ASSIGN);
    if (place == null) {
      return;
    }
    Term longer = SequenceExpressions.append(draft, place);
    Place result = place;
    if (draft.dice.oneIn(3)) {
      result = draft.variables.local(longer);
    } else {
      AssignStatements.store(draft, place, longer);
    }
    // The judge then has no need to search for whether the next append fits.
    if (!draft.dice.oneIn(4) && !draft.tracing) {
      draft.add(println(call("cap", result.syntax())));
    }
  }

  static void reslice(Draft draft) {
    Place place =
        draft.places.find(t -> t.isSlice() || t.isString() || t.isArray(), Access.ADDRESS);
    if (place == null) {
      return;
    }
    Type type = place.type();
    Term cut =
        SequenceExpressions.cut(
            draft, place, type.isArray() ? new SliceType(type.element()) : type);
    if (type.isArray() || draft.dice.flip()) {
      draft.variables.local(cut);
    } else {
      AssignStatements.store(draft, place, cut);
    }
  }

  static void copy(Draft draft) {
    Dice dice = draft.dice;
    Place place = draft.places.find(t -> t.isSlice() || t.isArray(), Access.ADDRESS);
    if (place == null) {
      return;
    }
    Type type = new SliceType(place.type().element());
    Expression to = SequenceExpressions.cut(draft, place, type).syntax();
    List<Expression> operands;
    if (place.length() > 1 && dice.flip()) {
      operands =
          dice.shuffled(
              List.of(slice(place.syntax(), integer(1), null), slice(place.syntax(), null, null)));
      draft.note(Situation.COPY_OVERLAPS, place.length() > 2);
    } else {
      boolean text = type.element() == Basic.UINT8 && dice.flip();
      operands = List.of(to, draft.expressions.value(text ? Basic.STRING : type).typed());
    }
    Expression copy = call(name("copy"), operands, false);
    draft.add(dice.flip() ? evaluate(copy) : println(copy));
  }

  /** A string from an integer of any width, at an edge of UTF-8 or of the type. */
  static void encode(Draft draft) {
    Dice dice = draft.dice;
    if (!draft.binaryText) {
      return;
    }
    Basic type = dice.pick(Types.INTEGERS);
    int size = type.size(WordSize.BITS_32);
    // The first of these is the letter A to a conversion that drops the high word.
    long value =
        size == Long.BYTES && dice.flip()
            ? (1L << 32) + 'A'
            : dice.around(0x80, 0x800, 0xD800, 0xE000, 0x10000, 0x110000);
    Expression number =
        size < Integer.BYTES || dice.oneIn(4) ? draft.literals.boundary(type) : integer(value);
    Place variable = draft.variables.local(Term.loose(number, type));
    draft.note(Situation.INTEGER_TO_STRING);
    draft.variables.local(
        Term.exact(convert(Basic.STRING, variable.syntax()), Basic.STRING, new Belief(1, false)));
  }

  static void store(Draft draft) {
    Place map = draft.places.find(Type::isMap, Access.READ);
    if (map == null || !draft.places.mayFollow(map)) {
      return;
    }
    Place entry = draft.places.entry(map);
    Type type = entry.type();
    if (type.isOrdered() && draft.dice.oneIn(3)) {
      AssignStatements.operateOn(draft, entry);
    } else if (type.isSlice() && draft.dice.flip()) {
      AssignStatements.store(draft, entry, SequenceExpressions.append(draft, entry));
    } else {
      AssignStatements.store(draft, entry, draft.expressions.value(type));
    }
  }

  static void lookup(Draft draft) {
    Place map = draft.places.find(Type::isMap, Access.READ);
    if (map != null) {
      Place entry = draft.places.entry(map);
      AssignStatements.commaOk(draft, entry.syntax(), entry.type());
    }
  }

  static void delete(Draft draft) {
    Place map = draft.places.find(Type::isMap, Access.READ);
    if (map != null) {
      Expression key = draft.literals.lookup(mapType(map).key(), draft.literals.keyTag());
      draft.add(evaluate(call("delete", map.syntax(), key)));
      draft.scope().assigned(map, map.belief().hollowed());
    }
  }

  /** A range that shows each entry and then changes or deletes it, so no new entry can appear. */
  static void rangeOverMap(Draft draft) {
    Place map = draft.places.find(Type::isMap, Access.READ);
    if (map == null || map.parent() != null) {
      return;
    }
    MapType type = mapType(map);
    Block shown = draft.observer.entry(KEY, VALUE, type, 0);
    Statement change =
        draft.dice.flip()
            ? evaluate(call("delete", map.syntax(), KEY))
            : assign(index(map.syntax(), KEY), Literals.zero(type.element()).syntax());
    draft.add(forRange(List.of(KEY, VALUE), map.syntax(), endingWith(shown, change)));
    draft.scope().assigned(map, map.belief().hollowed());
  }

  private static MapType mapType(Place map) {
    return (MapType) map.type().underlying();
  }
}
