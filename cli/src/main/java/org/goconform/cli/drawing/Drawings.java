package org.goconform.cli.drawing;

import java.util.List;
import org.goconform.spec.config.Config;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.runtime.MapImage;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.Targets;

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
  private static final String FILL =
      """
      m := map[int]int{}
      for i := 0; i < %d; i++ {
      \tm[i] = i
      }
      """;
  private static final String DELETE = "delete(m, 1)\ndelete(m, 2)\n";

  /** The most entries that four buckets hold at a load factor of 6.5. */
  private static final int FULL = 26;

  private Drawings() {}

  /**
   * Runs the programs and draws what they did: memory on the emulated Dreamcast, and growth on the
   * reference with each profile.
   */
  public static List<Drawing> make(Config config) {
    try (Target machine = Targets.discover(Config.NONE).open("sh4")) {
      return List.of(
          headers(
              "string",
              "Substrings share bytes",
              "Slicing a string makes a header and copies nothing. A concatenation has bytes of its own.",
              SUBSTRINGS,
              Headers.ofStrings(machine, SUBSTRINGS, "s", "t", "u", "v")),
          headers(
              "slice.alias",
              "Three slices of one array",
              "A solid bar is a slice's length, and a dashed one its spare capacity. The write through b shows in a.",
              SUBSLICES,
              Headers.ofSlices(machine, SUBSLICES, "a", "b", "c")),
          headers(
              "slice.growth",
              "An append that fits, and one that moves",
              "b takes the spare element of a. For c there is no room, so it gets a new array, and a write to it shows nowhere else.",
              APPENDS,
              Headers.ofSlices(machine, APPENDS, "a", "b", "c")),
          growth(Targets.discover(config), config.profiles()),
          buckets(
              machine,
              "Buckets and their tophash bytes",
              "A live slot holds the top byte of its key's hash. 01 marks a deleted entry, and 00 says that the rest of the chain is empty.",
              FILL.formatted(FULL) + DELETE),
          buckets(
              machine,
              "The same map in mid-growth",
              "One entry more doubles the array, and each write moves old buckets over. 02 marks an entry that went to the same index, 03 one that went to the upper half, and 04 a slot that was empty.",
              FILL.formatted(FULL + 1)));
    }
  }

  private static Drawing headers(
      String family, String title, String caption, String code, Headers headers) {
    return new Drawing(
        family, title, caption + " Addresses are from a run on sh4.", code, headers.draw(title));
  }

  private static Drawing buckets(Target machine, String title, String caption, String code) {
    MapImage map = Probe.run(machine, code + "//goconform:buckets m\n").maps().get(0);
    return new Drawing(
        "map.tophash",
        title,
        caption + " Read from the memory of sh4.",
        code,
        Buckets.draw(map, title));
  }

  private static Drawing growth(Targets targets, Profiles profiles) {
    GrowthCurves curves = new GrowthCurves();
    for (String profile : profiles.names()) {
      try (Target reference = targets.open("reference:" + profile)) {
        curves.add(profile, reference);
      }
    }
    String title = "Growth by profile";
    return new Drawing(
        "slice.growth",
        title,
        "Each step is a new array. Run on the reference with every profile; those that agree share a curve.",
        GrowthCurves.CODE,
        curves.draw(title));
  }
}
