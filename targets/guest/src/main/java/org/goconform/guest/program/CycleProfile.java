package org.goconform.guest.program;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.sh4.timing.Timing;
import org.goconform.sh4.timing.Usage;

/**
 * Where the time of a timed run went.
 *
 * @param functions each with its own cost and not its callees', the costliest first
 * @param sleptCycles spent in sleeps, which count for no function
 */
public record CycleProfile(List<Map.Entry<String, Usage>> functions, long sleptCycles) {
  static CycleProfile of(Timing timing, Image image, long sleptCycles) {
    Map<String, Usage> byName = new TreeMap<>();
    timing
        .usage()
        .forEach(
            (address, usage) ->
                byName.merge(
                    image.symbolAt(address).map(Symbol::name).orElse("(no symbol)"),
                    usage,
                    Usage::plus));
    Comparator<Map.Entry<String, Usage>> cheapest =
        Comparator.comparingLong(entry -> entry.getValue().cycles());
    return new CycleProfile(
        byName.entrySet().stream().sorted(cheapest.reversed()).toList(), sleptCycles);
  }

  public Usage total() {
    return functions.stream().map(Map.Entry::getValue).reduce(Usage.NONE, Usage::plus);
  }
}
