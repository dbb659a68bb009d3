package org.goconform.properties.rules.maps;

import static org.goconform.properties.generators.Family.PLAIN;
import static org.goconform.properties.generators.Family.SIZED;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Boxed;
import org.goconform.properties.generators.Family;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.GoTypes;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.IntegerType;
import org.goconform.properties.generators.KeyForm;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Mixtures;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.OneIn;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.generators.Tweak;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

class MapKeyProperties extends Conformance {

  /**
   * The map that keys go into.
   *
   * @param boxed whether its keys are interfaces that hold the values
   * @param hint enough room that two keys must agree in their hash to meet, or so little that they
   *     need not
   */
  record Table(boolean boxed, int hint) {
    void declare(Script go, Object key) {
      declareWith(go, boxed ? "interface{}" : key);
    }

    void declareWith(Script go, Object key) {
      go.let("m", "map[" + key + "]int", "make(map[$1]int, $2)", key, hint);
    }
  }

  @Provide
  Arbitrary<Table> tables() {
    return Combinators.combine(Mixtures.oneIn(3), Arbitraries.of(0, 0, 20, 100)).as(Table::new);
  }

  /** Keys that hold a float. */
  @Provide
  Arbitrary<KeyForm> floatKeys() {
    return Arbitraries.of(
        new KeyForm("float64", "$1"),
        new KeyForm("float32", "float32($1)"),
        new KeyForm("complex128", "complex(1, $1)"),
        new KeyForm("complex64", "complex(float32($1), 1)"),
        new KeyForm("complex128", "complex($1, 1)"),
        new KeyForm("complex64", "complex(1, float32($1))"),
        new KeyForm("[2]float64", "[2]float64{1, $1}"),
        new KeyForm("struct{ n int; f float64 }", "struct{ n int; f float64 }{1, $1}"));
  }

  /** Stores under a and then b, and wants one entry or two. */
  private void checkKeys(Script go, Table table, Object key, boolean same) {
    table.declare(go, key);
    go.then("m[a] = 1\nprintln(m[b])\nm[b] = 2\nprintln(len(m), m[a], m[b])");

    check(
        go.source(),
        outcome -> assertThat(outcome).printed(same ? 1 : 0, same ? "1 2 2" : "2 1 2"));
  }

  @Property
  @Rule("map.key.string-content")
  void stringKeysMatchByTheirBytesWhereverTheyLie(
      @ForAll @Size(min = 1) Text a,
      @ForAll boolean same,
      @ForAll Tweak tweak,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    a.declare(go, "a");
    Text b = (same ? a : tweak.of(a)).declare(go, "b");

    checkKeys(go, table, "string", a.equals(b));
  }

  @Provide
  Arbitrary<Row> arrayKeys() {
    return Row.arbitrary(
        Family.PLAIN.arbitrary(), Mixtures.mostly(Numbers.between(0, 3), 8, Numbers.lengths(0)));
  }

  @Property
  @Rule(value = "map.key.every-part", part = 2)
  void arrayKeysMatchJustWhenEveryElementDoes(
      @ForAll("arrayKeys") Row row,
      @ForAll boolean changed,
      @ForAll Index index,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    row.declareArray(go, "a");
    row.declareArray(go, "b");
    boolean same = row.size() == 0 || !changed;

    if (!same) {
      go.then("b[$1] = $2", index.in(row), row.type().literal(go.tag()));
    }
    checkKeys(go, table, row.arrayType(), same);
  }

  /** Structs with the fields A and B. */
  @Provide
  Arbitrary<GoType> structKeys() {
    Arbitrary<GoType> field = Family.PLAIN.arbitrary();
    return Mixtures.mostly(
        Arbitraries.of(GoTypes.PADDED, GoTypes.POINT, GoTypes.ITEM),
        4,
        Combinators.combine(field, field).as((a, b) -> GoTypes.structOf("Key", a, b)));
  }

  @Property
  @Rule(value = "map.key.every-part", part = 3)
  void structKeysMatchJustWhenEveryFieldDoes(
      @ForAll("structKeys") GoType type,
      @ForAll boolean same,
      @ForAll boolean inFirstField,
      @ForAll("tables") Table table,
      @ForAll Script go) {

    go.let("a", type, 1).let("b", type, "$1", type.computed(go.variable("int", 1)));
    if (!same) {
      go.then("b.$1 = $2.$1", inFirstField ? "A" : "B", type.literal(5));
    }
    checkKeys(go, table, type, same);
  }

  /** All zeros, or any bits. */
  @Provide
  Arbitrary<Long> bitPatterns() {
    return Arbitraries.oneOf(
        Arbitraries.just(0L), Arbitraries.longs().withDistribution(RandomDistribution.uniform()));
  }

  @Property
  @Rule(value = "map.key.every-part", part = 4)
  void integerKeysMatchJustWhenEveryBitDoes(
      @ForAll IntegerType type,
      @ForAll("bitPatterns") long bits,
      @ForAll @OneIn(4) boolean same,
      @ForAll Index flipped,
      @ForAll("tables") Table table,
      @ForAll Script go) {

    BigInteger a = type.wrap(BigInteger.valueOf(bits));
    BigInteger b = same ? a : type.wrap(a.flipBit(flipped.below(type.bits())));

    go.let("a", type, "$1($2)", type, a).let("b", type, "$1($2)", type, b);

    checkKeys(go, table, type, a.equals(b));
  }

  @Property
  @Rule("map.key.blank-fields")
  void blankFieldsPlayNoPartInAKey(
      @ForAll @Of(PLAIN) GoType named,
      @ForAll @Of(PLAIN) GoType blank,
      @ForAll boolean blankFirst,
      @ForAll @OneIn(3) boolean differ,
      @ForAll("tables") Table table,
      @ForAll Script go) {

    String value = blankFirst ? "Key{$2, $1}" : "Key{$1, $2}";

    go.declare(
            blankFirst ? "type Key struct {\n_ $2\nf $1\n}" : "type Key struct {\nf $1\n_ $2\n}",
            go.use(named),
            go.use(blank))
        .let("a", "Key", value, named.literal(1), blank.literal(3))
        .let("b", "Key", value, named.literal(differ ? 2 : 1), blank.literal(4));

    checkKeys(go, table, "Key", !differ);
  }

  @Property
  @Rule("map.key.pointer-identity")
  void pointerKeysMatchByAddressAndNotByWhatIsThere(
      @ForAll @Of(SIZED) GoType type,
      @ForAll boolean same,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    go.use(type);

    go.let("s", "[]" + type, "make([]$1, 3)", type)
        .let("a", "*" + type, "&s[1]")
        .let(
            "b",
            "*" + type,
            same ? go.oneOf("a", "&s[1:][0]") : go.oneOf("&s[0]", "&s[2]", "new($1)", "(*$1)(nil)"),
            type);

    checkKeys(go, table, "*" + type, same);
  }

  @Provide
  Arbitrary<List<String>> boxedKeys() {
    return Mixtures.mostly(
        Arbitraries.oneOf(Boxed.comparable(2), Boxed.comparable(3), Boxed.comparable(4)),
        10,
        Boxed.comparable(12));
  }

  @Property
  @Rule(value = "map.key.dynamic-type", part = 2)
  void interfaceKeysMatchByDynamicTypeAndValue(
      @ForAll("boxedKeys") List<String> keys, @ForAll("tables") Table table, @ForAll Script go) {
    Boxed.declare(go, keys);

    table.declareWith(go, "interface{}");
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
  void aKeyIsCopiedIntoTheMapAndOutOfIt(@ForAll @Of(PLAIN) GoType type, @ForAll Script go) {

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

  @Provide
  Arbitrary<List<String>> bothZeros() {
    return Arbitraries.shuffle("zero", "-zero");
  }

  @Property
  @Rule("map.key.signed-zero")
  void theTwoZerosAreOneKey(
      @ForAll("floatKeys") KeyForm key,
      @ForAll("bothZeros") List<String> zeros,
      @ForAll("tables") Table table,
      @ForAll Script go) {

    go.zero("zero", "float64")
        .then("var a, b $1 = $2, $3", key.type(), key.with(zeros.get(0)), key.with(zeros.get(1)));

    checkKeys(go, table, key.type(), true);
  }

  @Property
  @Rule("map.key.store-replaces-key")
  void aStoreAlsoReplacesAnEqualKey(
      @ForAll boolean narrow,
      @ForAll("bothZeros") List<String> zeros,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    String type = narrow ? "float32" : "float64";

    table.declare(go, type);
    go.zero("zero", type)
        .then("m[$1] = 1\nm[$2] = 2", zeros.get(0), zeros.get(1))
        .then(
            "for k, v := range m {\nprintln(v, 1/$1 > 0)\n}",
            table.boxed() ? "k.(" + type + ")" : "k");

    check(go.source(), outcome -> assertThat(outcome).printedLine(2, zeros.get(1).equals("zero")));
  }

  /** Stores that many entries under a key that holds a NaN, which is then in the variable nan. */
  private static void storeNans(Script go, Table table, KeyForm key, int count) {

    table.declare(go, key.type());
    go.zero("zero", "float64")
        // A division by zero is allowed to panic, and an overflow is not.
        .then("inf := float64((zero + 1e300) * 1e300)")
        .then("var nan $1 = $2", key.type(), key.with("(inf - inf)"))
        .then("for i := 1; i <= $1; i++ {\nm[nan] = i\n}", count);
  }

  @Provide
  Arbitrary<Integer> counts() {
    return Numbers.lengths(1);
  }

  @Property
  @Rule("map.key.nan")
  void everyStoreUnderNanAddsAnEntryThatIsNeverFound(
      @ForAll("floatKeys") KeyForm key,
      @ForAll("counts") int count,
      @ForAll("tables") Table table,
      @ForAll Script go) {

    storeNans(go, table, key, count);

    go.then("delete(m, nan)\nv, ok := m[nan]\nprintln(len(m), v, ok)");

    check(go.source(), outcome -> assertThat(outcome).printedLine(count, 0, false));
  }

  @Property
  @Rule("map.key.nan-is-cleared")
  void clearRemovesEntriesThatDeleteCannotReach(
      @ForAll("floatKeys") KeyForm key,
      @ForAll("counts") int count,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    storeNans(go, table, key, count);

    go.then("clear(m)\nprintln(len(m))\nfor range m {\nprintln(\"entry\")\n}");

    check(go.source(), outcome -> assertThat(outcome).printed(0));
  }

  /** Keys that are or hold an interface. */
  @Provide
  Arbitrary<KeyForm> interfaceKeys() {
    return Arbitraries.of(
        new KeyForm("interface{}", "$1"),
        new KeyForm("Key", "$1"),
        new KeyForm("[1]interface{}", "[1]interface{}{$1}"),
        new KeyForm("struct{ x interface{} }", "struct{ x interface{} }{$1}"));
  }

  @Provide
  Arbitrary<String> uncomparables() {
    return Boxed.uncomparable();
  }

  /** Empty, with one entry, with a full bucket, and with several buckets. */
  @Provide
  Arbitrary<Integer> fills() {
    return Arbitraries.of(0, 0, 1, 8, 20);
  }

  /** What takes a key and does not store. */
  enum Lookup {
    READ("println(m[$1])"),
    COMMA_OK("_, ok := m[$1]\nprintln(ok)"),
    DELETE("delete(m, $1)");

    private final String template;

    Lookup(String template) {
      this.template = template;
    }
  }

  @Property
  @Rule("map.key.unhashable")
  void aKeyThatCannotBeComparedPanics(
      @ForAll("interfaceKeys") KeyForm key,
      @ForAll("uncomparables") String value,
      @ForAll("fills") int size,
      @ForAll @OneIn(3) boolean stores,
      @ForAll Lookup lookup,
      @ForAll("tables") Table table,
      @ForAll Script go) {
    go.declare("type Key interface{}");
    table.declareWith(go, key.type());
    go.then("for i := 0; i < $1; i++ {\nm[$2] = i\n}", size, key.with("i"));

    checkPanics(go, key.with(value), size, stores ? "m[$1] = 1" : lookup.template);
  }

  @Property
  @Rule("map.key.unhashable-on-nil")
  void aKeyThatCannotBeComparedPanicsOnANilMapToo(
      @ForAll("uncomparables") String value, @ForAll Lookup lookup, @ForAll Script go) {
    go.declare("type Key interface{}").zero("m", go.oneOf("map[interface{}]int", "map[Key]int"));
    checkPanics(go, value, 0, lookup.template);
  }

  private void checkPanics(Script go, String key, int size, String use) {
    go.then("println(len(m))").then(use, key);

    check(go.source(), outcome -> assertThat(outcome).printed(size).panicked());
  }
}
