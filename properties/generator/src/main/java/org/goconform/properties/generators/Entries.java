package org.goconform.properties.generators;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import org.goconform.properties.kit.Go;

/**
 * A map from the keys with tags 1 to {@code size}. The tag of an element is one more than that of
 * its key. The keys after the last are free, up to twice as many and a few more.
 */
public record Entries(GoType key, GoType element, int size) {
  /** The first sizes at which a bucket map doubles: more than 8, then 6.5 for each bucket. */
  private static final int[] DOUBLINGS = {9, 14, 27, 53, 105, 209, 417};

  /** A Swiss map splits its first table beyond this size. */
  private static final int FIRST_SPLIT = 896;

  private static final int LONGEST_LITERAL = 9;

  /** Empty, one entry, a full bucket, and either side of the first doublings. */
  private static final List<Integer> EDGE_SIZES = List.of(0, 1, 8, 9, 13, 14, 27);

  /** A prime, so that steps of this length visit all of a list of types. */
  private static final int STEP = 37;

  /** A map with keys of this type, or with {@code int} keys if the type has too few values. */
  public static Entries of(GoType key, GoType element, int size) {
    return new Entries(key.distinctTags() < lastFreeKey(size) ? GoTypes.INT : key, element, size);
  }

  static Arbitrary<Entries> arbitrary(Constraints wanted) {
    return arbitrary(GoTypes.KEYS, wanted.family().types(), wanted.sizes(Entries::sizes));
  }

  /** The edge cases are those of the sizes, each with other types. */
  public static Arbitrary<Entries> arbitrary(
      List<GoType> keys, List<GoType> elements, Arbitrary<Integer> sizes) {
    List<Entries> edges = new ArrayList<>();
    for (int size : Mixtures.edgesOf(sizes)) {
      int type = STEP * edges.size();
      edges.add(of(keys.get(type % keys.size()), elements.get(type % elements.size()), size));
    }
    return new Edged<>(
        Combinators.combine(Arbitraries.of(keys), Arbitraries.of(elements), sizes).as(Entries::of),
        edges);
  }

  /** Sizes that are most often within one bucket, else just before or after a growth. */
  public static Arbitrary<Integer> sizes(int atLeast) {
    Arbitrary<Integer> sizes =
        Arbitraries.frequencyOf(
            Tuple.of(690, Numbers.between(0, DOUBLINGS[0])),
            Tuple.of(220, nearDoublings(0, 2)),
            Tuple.of(65, nearDoublings(3, 3)),
            Tuple.of(19, nearDoublings(4, 4)),
            Tuple.of(5, nearDoublings(5, 6)),
            Tuple.of(1, Numbers.between(FIRST_SPLIT, FIRST_SPLIT + 2)));
    return new Edged<>(sizes, EDGE_SIZES).map(size -> Math.max(atLeast, size));
  }

  /** Just at one of these doublings a third of the time, else up to the end of its evacuation. */
  private static Arbitrary<Integer> nearDoublings(int first, int last) {
    return Combinators.combine(Numbers.between(first, last), Mixtures.oneIn(3), Index.even())
        .as(
            (doubling, exactly, offset) -> {
              int size = DOUBLINGS[doubling];
              return exactly ? size : size + offset.between(-2, size / 13);
            });
  }

  /** The tag of the last key that a program may add to a map of this size. */
  public static int lastFreeKey(int size) {
    return 2 * size + 20;
  }

  /**
   * Whether a bucket map that got this many entries one by one has old buckets left. Each store
   * evacuates at most two of them.
   */
  public static boolean isMidGrowth(int size) {
    return IntStream.range(2, DOUBLINGS.length)
        .anyMatch(b -> size >= DOUBLINGS[b] && 2 * (size - DOUBLINGS[b] + 1) < 1 << b);
  }

  public boolean isMidGrowth() {
    return isMidGrowth(size);
  }

  public String mapType() {
    return "map[" + key + "]" + element;
  }

  /** The tag of a key in the map. */
  public int present(Index index) {
    return index.between(1, size);
  }

  /** The tag of a key that is not in the map. */
  public int absent(Index index) {
    return index.between(size + 1, lastFreeKey(size));
  }

  /** The first so many entries. */
  public Entries first(int count) {
    return new Entries(key, element, count);
  }

  /** What is printed for the element of a key, which is zero if the key is absent. */
  public String shownAt(int keyTag) {
    return element.shown(keyTag >= 1 && keyTag <= size ? keyTag + 1 : 0);
  }

  /** A statement that stores the entry for the key whose tag an expression gives. */
  public String store(String map, String keyTag) {
    return Go.text("$1[$2] = $3", map, key.computed(keyTag), element.computed(keyTag + "+1"));
  }

  /** A loop that stores the entries for these key tags. */
  public String storeAll(String map, int first, int last) {
    return loop(first, last, store(map, "i"));
  }

  /** A loop that deletes the entries for these key tags. */
  public String deleteAll(String map, int first, int last) {
    return loop(first, last, Go.text("delete($1, $2)", map, key.computed("i")));
  }

  /** A loop that prints a line for each of these key tags: the element, and whether it is there. */
  public String printAll(String map, int first, int last) {
    return loop(
        first,
        last,
        Go.text("v, ok := $1[$2]\nprintln($3, ok)", map, key.computed("i"), element.show("v")));
  }

  /** What {@link #printAll} prints if just the keys that pass the test are in the map. */
  public List<String> lines(int first, int last, IntPredicate present) {
    return IntStream.rangeClosed(first, last)
        .mapToObj(
            tag ->
                present.test(tag) ? element.shown(tag + 1) + " true" : element.shown(0) + " false")
        .toList();
  }

  /** Declares what the keys and elements need, but no map. */
  public Entries declareTypes(Script go) {
    go.use(key);
    go.use(element);
    return this;
  }

  /** Declares a map that starts with no hint and grows entry by entry. */
  public Entries declareGrown(Script go, String name) {
    declareTypes(go);
    go.let(name, mapType(), "$1{}", mapType()).then(storeAll(name, 1, size));
    return this;
  }

  /** Declares the map: as a literal, or filled in after a {@code make} with or without a hint. */
  public Entries declare(Script go, String name) {
    declareTypes(go);
    Dice dice = go.dice();
    if (size <= LONGEST_LITERAL && dice.flip()) {
      List<String> pairs =
          IntStream.rangeClosed(1, size)
              .mapToObj(tag -> key.literal(tag) + ": " + element.literal(tag + 1))
              .toList();
      go.build(name, mapType(), Go.text("$1{$2}", mapType(), pairs), "");
    } else {
      String empty = dice.oneIn(5) ? "make($1, $2)" : dice.pick("make($1)", "$1{}");
      go.build(
          name,
          mapType(),
          Go.text(empty, mapType(), dice.edgy(0, 2 * size)),
          storeAll(name, 1, size));
    }
    return this;
  }

  /**
   * Like {@link #declare}, but now and then other keys come and go first, so that the map has gaps
   * at the start of its buckets when the last store makes it grow.
   */
  public Entries declareWithGaps(Script go, String name) {
    if (size < DOUBLINGS[1] || !go.dice().oneIn(3)) {
      return declare(go, name);
    }
    declareTypes(go);
    int gaps = go.dice().between(1, size / 3);
    String history =
        String.join(
            "\n",
            storeAll(name, size + 1, size + gaps),
            storeAll(name, 1, size - gaps - 1),
            deleteAll(name, size + 1, size + gaps),
            storeAll(name, size - gaps, size));
    go.build(name, mapType(), mapType() + "{}", history);
    return this;
  }

  private static String loop(int first, int last, String body) {
    return first > last ? "" : Go.text("for i := $1; i <= $2; i++ {\n$3\n}", first, last, body);
  }
}
