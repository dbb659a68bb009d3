package org.goconform.cli.drawing;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Transcript;

/** One map from a real run, before and after it grows, with the entries that it ends up with. */
record MapSample<M>(M before, M after, List<Entry> entries) {
  static final String LOOK = "//goconform:buckets m\n";

  /** An image gives the hash of each slot's key, and these lines say whose hash that is. */
  private static final String ENTRIES =
      """
      for k, v := range m {
      var h uint32
      //goconform:measure h = hash(m, k)
      println(n, h, k, v)
      }
      """;

  /** Enough hash seeds for one of them to show all that the captions speak of. */
  private static final int MAPS = 60;

  record Entry(long hash, long key, long element) {}

  /** Makes the map {@code m} again and again, and takes the first that is telling. */
  static <M> MapSample<M> take(
      Target target, Class<M> design, String fill, String overfill, BiPredicate<M, M> isTelling) {
    String body = fill + LOOK + overfill + LOOK + ENTRIES;
    Transcript run = Probe.run(target, "for n := 0; n < " + MAPS + "; n++ {\n" + body + "}\n");
    List<M> images = run.maps().stream().map(design::cast).toList();
    int chosen =
        IntStream.range(0, MAPS)
            .filter(n -> isTelling.test(images.get(2 * n), images.get(2 * n + 1)))
            .findFirst()
            .orElseThrow();
    List<Entry> entries =
        Probe.numbers(run).stream()
            .filter(line -> line[0] == chosen)
            .map(line -> new Entry(line[1], line[2], line[3]))
            .toList();
    return new MapSample<>(images.get(2 * chosen), images.get(2 * chosen + 1), entries);
  }
}
