package org.goconform.properties.program;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/** A range over a map that inserts, overwrites and deletes entries at chosen steps. */
public final class RangeChanges {
  private static final List<GoType> ELEMENTS =
      List.of(GoTypes.INT, GoTypes.INT, GoTypes.STRING, GoTypes.POINT, GoTypes.EMPTY);

  public final Set<Situation> situations = EnumSet.noneOf(Situation.class);

  private final Script go;
  private final Dice dice;

  public RangeChanges(Script go, Dice dice) {
    this.go = go;
    this.dice = dice;
  }

  /** The program for a map whose keys all equal themselves. */
  public String ordinary() {
    Entries map = Entries.of(go, Math.max(2, Entries.size(dice)), ELEMENTS).declare(go, "m");
    if (map.isMidGrowth()) {
      situations.add(Situation.MID_GROWTH);
    }
    String entry = map.key().show("k") + ", " + map.element().show("v");
    return loop(entry, map.size(), () -> change(map));
  }

  /** The program for a map with NaN keys, where only the elements tell the entries apart. */
  public String withNans() {
    String type = dice.pick("float64", "float64", "float32", "interface{}", "[1]float64");
    String nan = Go.text(type.startsWith("[") ? "$1{zero / zero}" : "$1(zero / zero)", type);
    String number = Go.text(type.startsWith("[") ? "$1{float64(i)}" : "$1(i)", type);
    int size = Math.max(2, Entries.size(dice));
    situations.add(size > 8 ? Situation.MANY_NANS : Situation.FEW_NANS);
    String fill =
        "for i := $1; i < $2; i++ {\nif i%$3 == 0 {\nm[$4] = i\n} else {\nm[$5] = i\n}\n}";
    int every = dice.between(1, 3);
    go.declare("var zero float64").let("m", "map[" + type + "]int", "map[$1]int{}", type);
    go.then(fill, 0, size, every, nan, number);
    return loop(
        "v, k == k",
        size,
        () ->
            switch (dice.below(6)) {
              case 0 -> "delete(m, k)";
              case 1 -> "m[k] = -n - " + 10_000 * go.tag();
              case 2 -> clear();
              default -> {
                int first = 10_000 * go.tag();
                yield Go.text(fill, first, first + dice.between(1, size), every, nan, number);
              }
            });
  }

  /** Changes happen at fixed steps, so the loop ends even if it yields every new entry. */
  private String loop(String entry, int size, Supplier<String> change) {
    go.then("n := 0\nfor k, v := range m {\nprintln($1)\nn++", entry);
    for (int i = dice.between(1, 3); i > 0; i--) {
      go.then("if n == $1 {\n$2\n}", dice.flip() ? 1 : dice.between(1, size), change.get());
    }
    go.then("}\nprintln(len(m))");
    return go.then("for k, v := range m {\nprintln($1)\n}", entry).source();
  }

  private String change(Entries map) {
    int size = map.size();
    int first = dice.edgy(1, map.size());
    return switch (dice.below(8)) {
      case 0 -> "delete(m, k)";
      case 1 -> "m[k] = " + map.element().literal(0);
      case 2 -> {
        situations.add(Situation.DELETE_DURING_RANGE);
        yield map.deleteAll("m", first, dice.edgy(first, size));
      }
      case 3 -> map.deleteAll("m", first, size) + "\n" + map.storeAll("m", first, size);
      case 4 -> dice.flip() ? clear() : "delete(m, k)\nm[k] = v";
      default -> {
        int last = dice.edgy(map.size() + 1, 2 * map.size() + 20);
        if (last >= 2 * size) {
          situations.add(Situation.GROWTH_DURING_RANGE);
        }
        yield map.storeAll("m", size + 1, last);
      }
    };
  }

  private String clear() {
    situations.add(Situation.CLEAR);
    return "clear(m)";
  }
}
