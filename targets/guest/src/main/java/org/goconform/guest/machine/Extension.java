package org.goconform.guest.machine;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Ending;

/**
 * The entry points that a runtime may do without. A program that needs one which is missing is not
 * run, whereas it fails for want of any other.
 */
public enum Extension {
  TABLES(
      "requireitab assertitab ifaceT2Ip ifaceE2I2 ifaceI2I2 ifaceeq interequal..f interhash interhash..f",
      Feature.METHODS),
  CHANNELS(
      "makechan makechan64 chansend1 chanrecv1 chanrecv2 selectnbsend selectnbrecv selectgo closechan block",
      Feature.CHANNELS),
  UNSAFE_SLICES("unsafeslice unsafeslice64", Feature.UNSAFE_SLICE, Feature.UNSAFE_STRING);

  @SuppressWarnings("ImmutableEnumChecker") // Neither list can be changed.
  private final List<String> symbols;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<Feature> features;

  Extension(String names, Feature... features) {
    this.symbols = Stream.of(names.split(" ")).map("runtime."::concat).toList();
    this.features = List.of(features);
  }

  public List<String> symbols() {
    return symbols;
  }

  /** Why each feature cannot be had on a board whose runtime is without some entry points. */
  public static Map<Feature, String> withheld(Predicate<String> isMissing) {
    Map<Feature, String> reasons = new EnumMap<>(Feature.class);
    reasons.put(Feature.GOROUTINES, "the board runs one thread");
    for (Extension extension : values()) {
      List<String> missing = extension.symbols.stream().filter(isMissing).toList();
      if (!missing.isEmpty()) {
        extension.features.forEach(it -> reasons.put(it, Crash.lacks(String.join(", ", missing))));
      }
    }
    return reasons;
  }

  /** The end of a program that needs these entry points, which the runtime does not have. */
  public static Halt lacking(List<String> missing) {
    return new Halt(
        ending(missing), missing.stream().map(Crash::lacks).collect(Collectors.joining("\n")));
  }

  static Ending ending(List<String> missing) {
    boolean optional =
        missing.stream()
            .allMatch(symbol -> Stream.of(values()).anyMatch(it -> it.symbols.contains(symbol)));
    return optional ? Ending.NOT_RUN : Ending.CRASHED;
  }
}
