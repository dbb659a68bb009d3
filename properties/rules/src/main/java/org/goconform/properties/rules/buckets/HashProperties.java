package org.goconform.properties.rules.buckets;

import static org.goconform.properties.generators.Content.BINARY;
import static org.goconform.properties.generators.Family.KEYS;
import static org.goconform.properties.generators.Family.PLAIN;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.Entries;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Holding;
import org.goconform.properties.generators.KeyForm;
import org.goconform.properties.generators.Numbers;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Script;
import org.goconform.properties.generators.Text;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

/** How a map hashes its keys. */
class HashProperties extends Conformance {
  @Property
  @Rule("map.tophash.seed-per-map")
  void mapsHaveDifferentSeeds(@ForAll @Size(1) @Of(PLAIN) Entries entries, @ForAll Script go) {
    // Four 32-bit seeds are all equal once in 2^96 tries, and four of only 16 bits once in 2^48.
    entries.declareTypes(go);
    // The compiler seeds a small map that does not escape, and the runtime the others.
    go.declare("var m $1", entries.mapType());
    go.then(
        """
        var seeds [4]uint32
        for i := range seeds {
          $1
          $2
          var seed uint32
          //goconform:measure seed = seed(m)
          seeds[i] = seed
        }
        println(seeds[0] != seeds[1] || seeds[1] != seeds[2] || seeds[2] != seeds[3])
        """,
        Go.text(go.oneOf("m := $1{}", "m = $1{}", "m = make($1, 20)"), entries.mapType()),
        entries.store("m", "1"));

    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule("map.tophash.equal-keys-hash-alike")
  void equalKeysHaveOneHash(
      @ForAll @Of(KEYS) GoType key,
      @ForAll @IntRange(min = 1, max = 100) int tag,
      @ForAll Script go) {

    go.let("a", key, tag).let("b", key, "$1", key.computed(go.variable("int", tag)));
    go.then(
        """
        m := map[$1]bool{a: true}
        var first, second uint32
        //goconform:measure first = hash(m, a)
        //goconform:measure second = hash(m, b)
        println(m[b], first == second)
        """,
        key);

    check(go.source(), outcome -> assertThat(outcome).printedLine(true, true));
  }

  /** Keys in which one part varies, by themselves or inside an array or a struct. */
  @Provide
  Arbitrary<KeyForm> varyingKeys() {
    Arbitrary<KeyForm> bare =
        Arbitraries.of(
            new KeyForm("int8", "int8($1)"),
            new KeyForm("uint16", "uint16($1) << 8"),
            new KeyForm("int", "$1 << 24"),
            new KeyForm("int64", "int64($1)"),
            new KeyForm("int64", "int64($1) << 40"),
            new KeyForm("[4]int32", "[4]int32{3: int32($1)}"),
            new KeyForm("float32", "float32($1)"),
            new KeyForm("float64", "float64($1)"),
            new KeyForm("complex64", "complex(float32($1), 1)"),
            new KeyForm("complex64", "complex(1, float32($1))"),
            new KeyForm("complex128", "complex(float64($1), 1)"),
            new KeyForm("complex128", "complex(1, float64($1))"),
            new KeyForm("string", "\"a long shared beginning \" + string(rune($1))"),
            new KeyForm("interface{}", "$1"));
    return Arbitraries.frequencyOf(
        Tuple.of(4, bare),
        Tuple.of(
            3,
            Combinators.combine(bare, Numbers.between(0, 2))
                .as((key, index) -> key.inArray(3, index))),
        Tuple.of(2, bare.map(KeyForm::inStruct)));
  }

  @Property
  @Rule("map.tophash.whole-key")
  void keysThatDifferInOnePartDoNotAllShareAHash(
      @ForAll("varyingKeys") KeyForm key,
      @ForAll boolean boxed,
      @ForAll @IntRange(min = 1, max = 100) int first,
      @ForAll Script go) {
    // Eight 32-bit hashes are all equal once in 2^224 tries, and eight of 8 bits once in 2^56.

    go.then(
        """
      m := map[$1]int{}
      var first, h uint32
      differs := false
      for i := $3; i < $3+8; i++ {
        var k $1 = $2
        m[k] = i
        //goconform:measure h = hash(m, k)
        if i == $3 {
          first = h
        }
        differs = differs || h != first
      }
      println(differs)
      """,
        boxed ? "interface{}" : key.type(),
        key.with("i"),
        first);
    check(go.source(), outcome -> assertThat(outcome).printed(true));
  }

  @Property
  @Rule(value = "map.swiss.whole-key", evaluated = 100)
  void norDoTheyInASwissMap(
      @ForAll("varyingKeys") KeyForm key,
      @ForAll boolean boxed,
      @ForAll @IntRange(min = 1, max = 100) int first,
      @ForAll Script go) {
    keysThatDifferInOnePartDoNotAllShareAHash(key, boxed, first, go);
  }

  @Property
  @Rule("map.tophash.documented-hash")
  void aStringIsHashedWordByWordAndThenWithItsLength(
      @ForAll @Holding(BINARY) @Size(min = 1, max = 13) Text text, @ForAll Script go) {
    text.declare(go, "s");
    go.declare(
        """
        func mix(a, b uint32) uint32 {
          product := uint64(a) * uint64(b)
          return uint32(product) ^ uint32(product>>32)
        }
        """);
    go.then(
        """
        m := map[string]bool{s: true}
        var h, got uint32
        //goconform:measure h = seed(m)
        //goconform:measure got = hash(m, s)
        var word uint32
        for i := 0; i < len(s); i++ {
          word |= uint32(s[i]) << uint(i%4*8)
          if i%4 == 3 {
            h, word = mix(h^word, 0x9E3779B9), 0
          } else if i == len(s)-1 {
            h = mix(h^word, 0x85EBCA6B)
          }
        }
        println(len(m), got == mix(h, uint32(len(s))))
        """);

    check(go.source(), outcome -> assertThat(outcome).printedLine(1, true));
  }
}
