package org.goconform.cli.drawing;

import java.util.List;
import java.util.stream.IntStream;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.Target;

/** The figures of the book. */
public final class Drawings {
  private static final String SUBSTRINGS =
      """
      s := "Dreamcast"
      t := s[5:]
      u := s[1:5]
      v := t + "le"
      """;
  private static final String SUBSLICES =
      """
      a := []int{10, 20, 30, 40, 50}
      b := a[1:4]
      c := a[2:3:4]
      b[0] = 999
      """;
  private static final String APPENDS =
      """
      a := make([]int, 3, 4)
      b := append(a, 10)
      c := append(b, 20)
      c[0] = 7
      """;

  /** Four buckets hold 26 entries at a load factor of 6.5. */
  private static final String FILL =
      """
      m := map[int]int{}
      for i := 0; i < 26; i++ {
      \tm[i*i] = i
      }
      delete(m, 1)
      delete(m, 4)
      """;

  private static final String OVERFILL = "m[1], m[4], m[676] = 1, 2, 26\n";

  /** Enough hash seeds for one of them to give that map an overflow bucket. */
  private static final int MAPS = 30;

  private Drawings() {}

  /**
   * Runs the programs and draws what they did: memory on the bundled machine, and growth on the
   * reference with each of the configuration's profiles.
   */
  public static List<Drawing> make(Config config) {
    try (Target machine = Targets.discover(Config.NONE).open("sh4")) {
      List<MapImage> map = mapWithOverflow(machine);
      return List.of(
          headers(
              "string",
              "Substrings share bytes",
              "Slicing a string makes a header and copies nothing. A concatenation has bytes of"
                  + " its own.",
              SUBSTRINGS,
              Headers.ofStrings(machine, SUBSTRINGS, "s", "t", "u", "v")),
          headers(
              "slice.alias",
              "Three slices of one array",
              "A solid bar is a slice's length, and a dashed one its spare capacity. The write"
                  + " through b shows in a.",
              SUBSLICES,
              Headers.ofSlices(machine, SUBSLICES, "a", "b", "c")),
          headers(
              "slice.growth",
              "An append that fits, and one that moves",
              "b takes the spare element of a. For c there is no room, so it gets a new array,"
                  + " and a write to it shows nowhere else.",
              APPENDS,
              Headers.ofSlices(machine, APPENDS, "a", "b", "c")),
          growth(config),
          buckets(
              "Buckets and their tophash bytes",
              "A live slot holds the top byte of its key's hash, and a full bucket points to an"
                  + " overflow bucket. 01 marks a deleted entry, and 00 says that the rest of the"
                  + " chain is empty.",
              FILL,
              map.get(0)),
          buckets(
              "The same map in mid-growth",
              "The 27th entry doubles the array, and each write moves old buckets over. 02 marks"
                  + " an entry that went to the same index, 03 one that went to the upper half,"
                  + " and 04 a slot that was empty.",
              OVERFILL,
              map.get(1)));
    }
  }

  private static Drawing headers(
      String family, String title, String caption, String code, Headers headers) {
    return new Drawing(
        family, title, caption + " Addresses are from a run on sh4.", code, headers.draw(title));
  }

  /** One map before and during growth, chosen among several for its overflow bucket. */
  private static List<MapImage> mapWithOverflow(Target machine) {
    String look = "//goconform:buckets m\n";
    String code = "for n := 0; n < " + MAPS + "; n++ {\n" + FILL + look + OVERFILL + look + "}\n";
    List<MapImage> images = Probe.run(machine, code).maps();
    int chosen =
        IntStream.range(0, MAPS)
            .filter(n -> overflows(images.get(2 * n)))
            .findFirst()
            .orElseThrow();
    return images.subList(2 * chosen, 2 * chosen + 2);
  }

  private static boolean overflows(MapImage map) {
    return map.buckets().stream().anyMatch(chain -> chain.slots().size() > MapImage.BUCKET_SLOTS);
  }

  private static Drawing buckets(String title, String caption, String code, MapImage map) {
    return new Drawing(
        "map.tophash",
        title,
        caption + " Read from the memory of sh4.",
        code,
        Buckets.draw(map, title));
  }

  private static Drawing growth(Config config) {
    Targets targets = Targets.discover(config);
    GrowthCurves curves = new GrowthCurves();
    for (String profile : config.profiles().names()) {
      try (Target reference = targets.open("reference:" + profile)) {
        curves.add(profile, reference);
      }
    }
    String title = "Growth by profile";
    return new Drawing(
        "slice.growth",
        title,
        "Each step is a new array on the heap. Run on the reference with every profile, for 32"
            + " and 64 bits; those that agree share a curve.",
        GrowthCurves.CODE,
        curves.draw(title));
  }
}
