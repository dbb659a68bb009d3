package org.goconform.properties.rules.collector;

import static org.goconform.properties.generators.Family.REFERENCES;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.goconform.properties.generators.Garbage;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

/** Every way to allocate, with data that only looks like a pointer and with data that is one. */
class GcDataProperties extends Conformance {
  private static final String SPELL =
      """
      func spell(n uintptr) (b [8]byte) {
      for i := range b {
      b[i] = byte(n)
      n >>= 8
      }
      return b
      }""";

  /** The bytes of a in {@code word}, or in the string {@code text}, as a slice or a string. */
  private static final List<Store> SPELLED =
      List.of(
          spelled("string", "d = string(word[:])"),
          spelled("string", "d = text[:3] + text[3:]"),
          spelled("string", "d = text + text + text + text + text"),
          spelled("[]byte", "d = []byte(text)"),
          spelled("[]byte", "d = []byte(text + text + text + text + text)"),
          spelled("[]byte", "d = append(d, text...)"),
          spelled("[]byte", "d = append(d, word[:]...)"),
          spelled("[]byte", "d = make([]byte, len(text))\ncopy(d, text)"),
          new Store(
              "[]rune",
              "d = []rune(text + text)\nd[0], d[1] = rune(a), rune(a>>16>>16)",
              "d[0] == rune(a) && d[1] == rune(a>>16>>16)"));

  private static Store spelled(String type, String statements) {
    return new Store(
        type,
        statements,
        "d[0] == word[0] && d[1] == word[1] && d[2] == word[2] && d[3] == word[3]");
  }

  /** A number in a key, which must still be found. */
  private static final List<Store> KEYED =
      List.of(
          new Store("map[$1]bool", "d = map[$1]bool{$2: true}", "d[a]"),
          new Store(
              "map[uint64]bool", "d = make(map[uint64]bool)\nd[uint64($2)] = true", "d[uint64(a)]"),
          new Store("map[$1]*int", "d = make(map[$1]*int)\nd[$2] = new(int)", "d[a] != nil"),
          new Store("map[interface{}]bool", "d = map[interface{}]bool{$2: true}", "d[a]"),
          new Store("map[[33]$1]bool", "d = map[[33]$1]bool{{$2}: true}", "d[[33]$1{a}]"));

  @Provide
  Arbitrary<Store> plainStores() {
    return Arbitraries.of(Store.PLAIN);
  }

  @Provide
  Arbitrary<Store> checkedStores() {
    return Arbitraries.of(Stream.concat(SPELLED.stream(), KEYED.stream()).toList());
  }

  /** Declares a, which holds the address of an object that stays alive. */
  private static void takeAddress(Script go, Garbage garbage) {
    // After one collection a moved object lies elsewhere; after two it may be back.
    garbage.onRequest().declareCollect(go);
    go.declare("var p *[4]int\nvar a uintptr")
        .then("p = new([4]int)\n//goconform:measure a = address(p)");
  }

  private void checkNumber(Store store, Garbage garbage, Script go) {
    takeAddress(go, garbage);
    store.around(go, "uintptr", "a");
    check(go.then("println(got == a)").source(), outcome -> assertThat(outcome).printed(true));
  }

  private void checkReference(Store store, GoType type, Garbage garbage, Script go) {
    garbage.declareCollect(go);
    store.around(go, go.use(type), type.typed(7));
    check(go.print(type, "got").source(), outcome -> assertThat(outcome).printed(type.shown(7)));
  }

  @Property
  @Rule("gc.data.not-a-pointer")
  void aNumberThatLooksLikeAnAddressStaysAsItIs(
      @ForAll("plainStores") Store store, @ForAll Garbage garbage, @ForAll Script go) {
    checkNumber(store, garbage, go);
  }

  @Property
  @Rule(value = "gc.data.not-a-pointer", part = 2)
  void suchANumberStaysAsItIsInAMap(
      @ForAll Store.Key key,
      @ForAll Store.Making making,
      @ForAll boolean large,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    checkNumber(Store.inMap(go, key, making, large), garbage, go);
  }

  @Property
  @Rule(value = "gc.data.not-a-pointer", part = 3)
  void bytesAndKeysThatSpellAnAddressStayAsTheyAre(
      @ForAll("checkedStores") Store store, @ForAll Garbage garbage, @ForAll Script go) {
    takeAddress(go, garbage);
    if (SPELLED.contains(store)) {
      go.declare(SPELL)
          .declare("var word [8]byte\nvar text string")
          .then("word = spell(a)\ntext = string(word[:])");
    }
    store.around(go, "uintptr", "a");

    check(go.then("println(got)").source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule(value = "gc.reach.containers", part = 2)
  void whatAnyOperationAllocatesKeepsWhatItHolds(
      @ForAll("plainStores") Store store,
      @ForAll @Of(REFERENCES) GoType type,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    checkReference(store, type, garbage, go);
  }

  @Property
  @Rule(value = "gc.reach.containers", part = 3)
  void aMapKeepsWhatItHoldsHoweverItWasMade(
      @ForAll Store.Key key,
      @ForAll Store.Making making,
      @ForAll boolean large,
      @ForAll @Of(REFERENCES) GoType type,
      @ForAll Garbage garbage,
      @ForAll Script go) {
    checkReference(Store.inMap(go, key, making, large), type, garbage, go);
  }
}
