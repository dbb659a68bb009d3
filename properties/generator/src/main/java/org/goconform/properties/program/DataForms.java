package org.goconform.properties.program;

import java.util.List;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.program.Place.Access;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.WordSize;

/** Statements on slices and maps. */
final class DataForms {
  private DataForms() {}

  static void append(Draft draft) {
    Place place = draft.paths.find(Types::isSlice, Access.ASSIGN);
    if (place == null) {
      return;
    }
    Term longer = SequenceTerms.append(draft, place);
    Place result = place;
    if (draft.dice.oneIn(3)) {
      result = draft.declare(longer);
    } else {
      AssignForms.assign(draft, place, longer);
    }
    // The judge then has no need to search for whether the next append fits.
    if (!draft.dice.oneIn(4) && !draft.tracing) {
      draft.line("println(cap($1))", result);
    }
  }

  static void reslice(Draft draft) {
    Place place =
        draft.paths.find(
            t -> Types.isSlice(t) || Types.isString(t) || Types.isArray(t), Access.ADDRESS);
    if (place == null) {
      return;
    }
    boolean array = Types.isArray(place.type());
    Term cut =
        SequenceTerms.cut(draft, place, array ? new SliceType(place.element()) : place.type());
    if (array || draft.dice.flip()) {
      draft.declare(cut);
    } else {
      AssignForms.assign(draft, place, cut);
    }
  }

  static void copy(Draft draft) {
    Place place = draft.paths.find(t -> Types.isSlice(t) || Types.isArray(t), Access.ADDRESS);
    if (place == null) {
      return;
    }
    Type type = new SliceType(place.element());
    String to = SequenceTerms.cut(draft, place, type).text();
    String from;
    if (place.length() > 1 && draft.dice.flip()) {
      List<String> halves = draft.dice.shuffled(List.of("[1:]", "[:]"));
      to = place.operand() + halves.get(0);
      from = place.operand() + halves.get(1);
      if (place.length() > 2) {
        draft.note(Situation.COPY_OVERLAPS);
      }
    } else {
      boolean text = place.element() == Basic.UINT8 && draft.dice.flip();
      from = draft.terms.value(text ? Basic.STRING : type).typed();
    }
    draft.line(draft.dice.flip() ? "copy($1, $2)" : "println(copy($1, $2))", to, from);
  }

  /** A string from an integer of any width, at an edge of UTF-8 or of the type. */
  static void encode(Draft draft) {
    Dice dice = draft.dice;
    if (!draft.binaryText) {
      return;
    }
    Basic type = (Basic) dice.pick(Palette.INTEGERS);
    int size = type.size(WordSize.BITS_32);
    // The first of these is the letter A to a conversion that drops the high word.
    long value =
        size == Long.BYTES && dice.flip()
            ? (1L << 32) + 'A'
            : dice.around(0x80, 0x800, 0xD800, 0xE000, 0x10000, 0x110000);
    String number =
        size < Integer.BYTES || dice.oneIn(4)
            ? draft.literals.boundary(type)
            : Long.toString(value);
    Place variable = draft.declare(Term.loose(number, type, Belief.FULL));
    draft.note(Situation.INTEGER_TO_STRING);
    draft.declare(Term.primary("string(" + variable + ")", Basic.STRING, new Belief(1, false)));
  }

  static void store(Draft draft) {
    Place map = draft.paths.find(Types::isMap, Access.READ);
    if (map == null || !draft.paths.mayFollow(map)) {
      return;
    }
    Place entry = draft.paths.entry(map, mapType(map));
    Type type = entry.type();
    if (type.underlying() instanceof Basic && type != Basic.BOOL && draft.dice.oneIn(3)) {
      AssignForms.update(draft, entry);
    } else if (Types.isSlice(type) && draft.dice.flip()) {
      AssignForms.assign(draft, entry, SequenceTerms.append(draft, entry));
    } else {
      AssignForms.assign(draft, entry, draft.terms.value(type));
    }
  }

  static void lookup(Draft draft) {
    Place map = draft.paths.find(Types::isMap, Access.READ);
    if (map != null) {
      Place entry = draft.paths.entry(map, mapType(map));
      AssignForms.commaOk(draft, entry.text(), entry.type());
    }
  }

  static void delete(Draft draft) {
    Place map = draft.paths.find(Types::isMap, Access.READ);
    if (map != null) {
      String key = draft.literals.lookup(mapType(map).key(), draft.literals.keyTag());
      draft.line("delete($1, $2)", map, key);
      draft.assigned(map, new Belief(map.belief().length(), true));
    }
  }

  /** A range that shows each entry and then changes or deletes it, so no new entry can appear. */
  static void rangeOverMap(Draft draft) {
    Place map = draft.paths.find(Types::isMap, Access.READ);
    if (map == null || map.parent() != null) {
      return;
    }
    MapType type = mapType(map);
    draft.line("for key, value := range $1 {", map);
    draft.observer.showEntry("key", "value", type, 0);
    if (draft.dice.flip()) {
      draft.line("delete($1, key)", map);
    } else {
      draft.line("$1[key] = $2", map, draft.literals.zero(type.element()));
    }
    draft.line("}");
    draft.assigned(map, new Belief(map.belief().length(), true));
  }

  private static MapType mapType(Place map) {
    return (MapType) map.type().underlying();
  }
}
