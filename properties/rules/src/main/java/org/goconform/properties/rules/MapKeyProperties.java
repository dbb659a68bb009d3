package org.goconform.properties.rules;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.goconform.properties.generators.Boxed;
import org.goconform.properties.generators.Dice;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

class MapKeyProperties extends Conformance {
  /** Types that hold a float, each as a template for its value. */
  private static final List<List<String>> FLOAT_KEYS =
      List.of(
          List.of("float64", "$1"),
          List.of("float32", "float32($1)"),
          List.of("complex128", "complex(1, $1)"),
          List.of("complex64", "complex(float32($1), 1)"),
          List.of("complex128", "complex($1, 1)"),
          List.of("complex64", "complex(1, float32($1))"),
          List.of("[2]float64", "[2]float64{1, $1}"),
          List.of("struct{ n int; f float64 }", "struct{ n int; f float64 }{1, $1}"));

  /**
   * Enough room that two keys must agree in their hash to meet, or so little that they need not.
   */
  private static void makeMap(Script go, Dice dice, Object key) {
    go.let("m", "map[" + key + "]int", "make(map[$1]int, $2)", key, dice.pick(0, 0, 20, 100));
  }

  /** The type of a map's keys: that of the values, or now and then an interface that holds them. */
  private static String orBoxed(Dice dice, Object type) {
    return dice.oneIn(3) ? "interface{}" : type.toString();
  }

  /** Stores under a and then b, and wants one entry or two. */
  private void checkKeys(Script go, Dice dice, Object key, boolean same) {
    makeMap(go, dice, orBoxed(dice, key));
    go.then("m[a] = 1\nprintln(m[b])\nm[b] = 2\nprintln(len(m), m[a], m[b])");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(same ? 1 : 0, same ? "1 2 2" : "2 1 2"));
  }

  @Property
  @Rule("map.key.string-content")
  void stringKeysMatchByTheirBytesWhereverTheyLie(@ForAll Script go, @ForAll Dice dice) {
    Text a = Text.any(dice, 1).declare(go, "a");
    Text b = (dice.flip() ? a : a.neighbour(dice)).declare(go, "b");

    checkKeys(go, dice, "string", a.equals(b));
  }

  @Property
  @Rule(value = "map.key.every-part", part = 2)
  void arrayKeysMatchJustWhenEveryElementDoes(@ForAll Script go, @ForAll Dice dice) {
    Row row =
        go.row(go.type(GoTypes.PLAIN), dice.oneIn(8) ? dice.length(0) : dice.below(4))
            .declareArray(go, "a");
    row.declareArray(go, "b");
    boolean same = row.size() == 0 || dice.flip();

    if (!same) {
      go.then("b[$1] = $2", dice.edgy(0, row.size() - 1), row.type().literal(go.tag()));
    }
    checkKeys(go, dice, row.arrayType(), same);
  }

  @Property
  @Rule(value = "map.key.every-part", part = 3)
  void structKeysMatchJustWhenEveryFieldDoes(@ForAll Script go, @ForAll Dice dice) {
    GoType type =
        go.type(
            List.of(
                GoTypes.PADDED,
                GoTypes.POINT,
                GoTypes.ITEM,
                GoTypes.structOf("Key", dice.pick(GoTypes.PLAIN), dice.pick(GoTypes.PLAIN))));
    boolean same = dice.flip();

    go.let("a", type, 1).let("b", type, "$1", type.computed(go.variable("int", 1)));
    if (!same) {
      go.then("b.$1 = $2.$1", dice.pick("A", "B"), type.literal(5));
    }
    checkKeys(go, dice, type, same);
  }

  @Property
  @Rule(value = "map.key.every-part", part = 4)
  void integerKeysMatchJustWhenEveryBitDoes(@ForAll Script go, @ForAll Dice dice) {
    IntegerType type = dice.pick(IntegerType.values());
    BigInteger a = type.wrap(BigInteger.valueOf(dice.flip() ? 0 : dice.bits()));
    BigInteger b = dice.oneIn(4) ? a : type.wrap(a.flipBit(dice.edgy(0, type.bits() - 1)));

    go.let("a", type, "$1($2)", type, a).let("b", type, "$1($2)", type, b);

    checkKeys(go, dice, type, a.equals(b));
  }

  @Property
  @Rule("map.key.blank-fields")
  void blankFieldsPlayNoPartInAKey(@ForAll Script go, @ForAll Dice dice) {
    GoType named = go.type(GoTypes.PLAIN);
    GoType blank = go.type(GoTypes.PLAIN);
    boolean same = !dice.oneIn(3);
    boolean blankFirst = dice.flip();
    String value = blankFirst ? "Key{$2, $1}" : "Key{$1, $2}";

    go.declare(
            blankFirst ? "type Key struct {\n_ $2\nf $1\n}" : "type Key struct {\nf $1\n_ $2\n}",
            named,
            blank)
        .let("a", "Key", value, named.literal(1), blank.literal(3))
        .let("b", "Key", value, named.literal(same ? 1 : 2), blank.literal(4));

    checkKeys(go, dice, "Key", same);
  }

  @Property
  @Rule("map.key.pointer-identity")
  void pointerKeysMatchByAddressAndNotByWhatIsThere(@ForAll Script go, @ForAll Dice dice) {
    GoType type = go.type(GoTypes.SIZED);
    boolean same = dice.flip();

    go.let("s", "[]" + type, "make([]$1, 3)", type)
        .let("a", "*" + type, "&s[1]")
        .let(
            "b",
            "*" + type,
            same
                ? dice.pick("a", "&s[1:][0]")
                : dice.pick("&s[0]", "&s[2]", "new($1)", "(*$1)(nil)"),
            type);

    checkKeys(go, dice, "*" + type, same);
  }

  @Property
  @Rule(value = "map.key.dynamic-type", part = 2)
  void interfaceKeysMatchByDynamicTypeAndValue(@ForAll Script go, @ForAll Dice dice) {
    List<String> keys = Boxed.comparable(go, dice.oneIn(10) ? 12 : dice.between(2, 4));

    makeMap(go, dice, "interface{}");
    IntStream.range(0, keys.size()).forEach(i -> go.then("m[$1] = $2", keys.get(i), i + 1));
    go.then("println(len(m))");
    keys.forEach(key -> go.then("println(m[$1])", key));

    check(
        go.source(),
        outcome ->
            assertThat(outcome)
                .printed(
                    Lines.of(keys.size(), IntStream.rangeClosed(1, keys.size()).boxed().toList())));
  }

  @Property
  @Rule("map.key.is-copied")
  void aKeyIsCopiedIntoTheMapAndOutOfIt(@ForAll Script go) {
    GoType type = go.type(GoTypes.PLAIN);

    go.let("key", type, 1)
        .then("m := map[$1]int{}\nm[key] = 7", type)
        .then(type.overwrite("key", 5))
        .then(
            "for k := range m {\nprintln($1)\n$2\nkey = k\n}",
            type.show("k"),
            type.overwrite("k", 5))
        .then("println(m[$1], m[key])", type.literal(1));

    check(go.source(), outcome -> assertThat(outcome).printed(type.shown(1), "7 0"));
  }

  @Property
  @Rule("map.key.signed-zero")
  void theTwoZerosAreOneKey(@ForAll Script go, @ForAll Dice dice) {
    List<String> key = dice.pick(FLOAT_KEYS);
    List<String> zeros = dice.shuffled(List.of("zero", "-zero"));

    go.zero("zero", "float64")
        .then(
            "var a, b $1 = $2, $3",
            key.get(0),
            Go.text(key.get(1), zeros.get(0)),
            Go.text(key.get(1), zeros.get(1)));

    checkKeys(go, dice, key.get(0), true);
  }

  @Property
  @Rule("map.key.store-replaces-key")
  void aStoreAlsoReplacesAnEqualKey(@ForAll Script go, @ForAll Dice dice) {
    String type = dice.pick("float32", "float64");
    boolean boxed = dice.oneIn(3);
    List<String> zeros = dice.shuffled(List.of("zero", "-zero"));

    makeMap(go, dice, boxed ? "interface{}" : type);
    go.zero("zero", type)
        .then("m[$1] = 1\nm[$2] = 2", zeros.get(0), zeros.get(1))
        .then("for k, v := range m {\nprintln(v, 1/$1 > 0)\n}", boxed ? "k.(" + type + ")" : "k");

    check(go.source(), outcome -> assertThat(outcome).printedLine(2, zeros.get(1).equals("zero")));
  }

  /** Stores that many entries under a key that holds a NaN, which is then in the variable nan. */
  private static void storeNans(Script go, Dice dice, int count) {
    List<String> key = dice.pick(FLOAT_KEYS);
    makeMap(go, dice, orBoxed(dice, key.get(0)));
    go.zero("zero", "float64")
        // A division by zero is allowed to panic, and an overflow is not.
        .then("inf := float64((zero + 1e300) * 1e300)")
        .then("var nan $1 = $2", key.get(0), Go.text(key.get(1), "(inf - inf)"))
        .then("for i := 1; i <= $1; i++ {\nm[nan] = i\n}", count);
  }

  @Property
  @Rule("map.key.nan")
  void everyStoreUnderNanAddsAnEntryThatIsNeverFound(@ForAll Script go, @ForAll Dice dice) {
    int count = dice.length(1);
    storeNans(go, dice, count);

    go.then("delete(m, nan)\nv, ok := m[nan]\nprintln(len(m), v, ok)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(count, 0, false));
  }

  @Property
  @Rule("map.key.nan-is-cleared")
  void clearRemovesEntriesThatDeleteCannotReach(@ForAll Script go, @ForAll Dice dice) {
    storeNans(go, dice, dice.length(1));

    go.then("clear(m)\nprintln(len(m))\nfor range m {\nprintln(\"entry\")\n}");

    check(go.source(), outcome -> assertThat(outcome).printed(0));
  }

  @Property
  @Rule("map.key.unhashable")
  void aKeyThatCannotBeComparedPanics(@ForAll Script go, @ForAll Dice dice) {
    List<String> key =
        dice.pick(
            List.of(
                List.of("interface{}", "$1"),
                List.of("Key", "$1"),
                List.of("[1]interface{}", "[1]interface{}{$1}"),
                List.of("struct{ x interface{} }", "struct{ x interface{} }{$1}")));
    int size = dice.pick(0, 0, 1, 8, 20);
    go.declare("type Key interface{}");

    makeMap(go, dice, key.get(0));
    go.then("for i := 0; i < $1; i++ {\nm[$2] = i\n}", size, Go.text(key.get(1), "i"));
    checkPanics(
        go,
        Go.text(key.get(1), Boxed.uncomparable(dice)),
        size,
        dice.oneIn(3) ? "m[$1] = 1" : readOrDelete(dice));
  }

  @Property
  @Rule("map.key.unhashable-on-nil")
  void aKeyThatCannotBeComparedPanicsOnANilMapToo(@ForAll Script go, @ForAll Dice dice) {
    go.declare("type Key interface{}").zero("m", dice.pick("map[interface{}]int", "map[Key]int"));
    checkPanics(go, Boxed.uncomparable(dice), 0, readOrDelete(dice));
  }

  private static String readOrDelete(Dice dice) {
    return dice.pick("println(m[$1])", "_, ok := m[$1]\nprintln(ok)", "delete(m, $1)");
  }

  private void checkPanics(Script go, String key, int size, String use) {
    go.then("println(len(m))").then(use, key);

    check(go.source(), outcome -> assertThat(outcome).printed(size).panicked());
  }
}
