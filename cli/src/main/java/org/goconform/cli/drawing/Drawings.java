package org.goconform.cli.drawing;

import java.util.ArrayList;
import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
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

  private Drawings() {}

  /**
   * Runs the programs and draws what they did: memory on the bundled machine, and growth on the
   * reference with each of the configuration's profiles.
   */
  public static List<Drawing> make(Config config) {
    try (Target machine = Targets.discover(Config.NONE).open("sh4")) {
      List<Drawing> drawings =
          new ArrayList<>(
              List.of(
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
                      "A solid bar covers a slice's length, and a dashed one its spare capacity. The write"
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
                  growth(config)));
      drawings.addAll(Buckets.drawings(machine));
      drawings.addAll(SwissTables.drawings());
      return drawings;
    }
  }

  private static Drawing headers(
      String family, String title, String caption, String code, Headers headers) {
    return new Drawing(
        family, title, caption + " Addresses are from a run on sh4.", code, headers.draw(title));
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
