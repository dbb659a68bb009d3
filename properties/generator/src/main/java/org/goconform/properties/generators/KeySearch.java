package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.goconform.properties.kit.Go;

/**
 * Finds keys with a wanted hash. Each map has its own seed, so only the running program can tell
 * which keys those are: it asks for the hash of one candidate after another.
 *
 * @param firstTag that of the first candidate
 */
public record KeySearch(GoType type, int firstTag) {
  /** Each of the types has more values than this. */
  private static final int CANDIDATES = 800;

  private static final List<GoType> TYPES =
      List.of(
          GoTypes.INT,
          GoTypes.INT16,
          GoTypes.INT64,
          GoTypes.FLOAT64,
          GoTypes.POINT,
          GoTypes.ITEM,
          GoTypes.STRING);

  static Arbitrary<KeySearch> arbitrary() {
    return Combinators.combine(Arbitraries.of(TYPES), Numbers.between(1, 500)).as(KeySearch::new);
  }

  /** Declares an array of keys that a map with so many buckets puts into its first one. */
  public void findInOneBucket(Script go, String keys, int count, String map, int buckets) {
    find(go, keys, count, map, "h&" + (buckets - 1) + " == 0");
  }

  /** Declares an array of one key whose hash in the map has a top byte of at most this. */
  public void findWithTopByteUpTo(Script go, String keys, String map, int most) {
    find(go, keys, 1, map, "h>>24 <= " + most);
  }

  /** Declares an array of two keys whose hashes in the map have the same top byte. */
  public void findWithOneTopByte(Script go, String keys, String map) {
    // Any two will do, which takes some twenty candidates where a given byte would take 500.
    go.then("var $1 [2]$2\nvar seen [256]int", keys, go.use(type));
    forEachCandidate(
        go,
        map,
        Go.text(
            "if j := seen[h>>24]; j != 0 {\n$1[0], $1[1] = $2, k\nbreak\n}\nseen[h>>24] = i",
            keys,
            type.computed("j")));
  }

  private void find(Script go, String keys, int count, String map, String test) {
    go.then("var $1 [$2]$3\nn := 0", keys, count, go.use(type));
    forEachCandidate(
        go, map, Go.text("if $2 {\n$1[n] = k\nif n++; n == len($1) {\nbreak\n}\n}", keys, test));
  }

  /** Runs statements with each candidate k, its tag i and its hash h. */
  private void forEachCandidate(Script go, String map, String statements) {
    go.then(
        """
        var h uint32
        for i := $1; i < $2; i++ {
        k := $3
        //goconform:measure h = hash($4, k)
        $5
        }""",
        firstTag,
        firstTag + CANDIDATES,
        type.computed("i"),
        map,
        statements);
  }
}
