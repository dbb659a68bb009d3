package org.goconform.guest.inspect;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.goconform.guest.machine.RuntimeCall;

/** The last call of each entry point, up to the moment that a byte of the output was printed. */
final class LatestCalls implements Consumer<RuntimeCall> {
  /** With their heading, as many lines as a report shows. */
  private static final int MOST = 8;

  private final int wrongAt;
  private final Map<String, Latest> byRecency = new LinkedHashMap<>();

  private record Latest(RuntimeCall call, long times) {
    @Override
    public String toString() {
      return call.text()
          + (times > 1 ? ", the last of " + times : "")
          + call.source().get().map(place -> " [" + place + "]").orElse("");
    }
  }

  LatestCalls(int wrongAt) {
    this.wrongAt = wrongAt;
  }

  @Override
  public void accept(RuntimeCall call) {
    if (call.printed() <= wrongAt) {
      Latest earlier = byRecency.remove(call.function());
      byRecency.put(call.function(), new Latest(call, earlier == null ? 1 : earlier.times() + 1));
    }
  }

  /** The most recent comes last. */
  List<String> lines() {
    return byRecency.values().stream()
        .skip(Math.max(0, byRecency.size() - MOST))
        .map(Latest::toString)
        .toList();
  }
}
