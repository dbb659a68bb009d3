package org.goconform.toolchains.batch;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.Bytes;

/**
 * How far one run of a {@link Harness} came.
 *
 * @param finished the members that returned or whose panic was recovered, by label and in order
 * @param open the member that was running when the output ended
 */
public record Progress(Map<String, Transcript> finished, Optional<Open> open) {
  /**
   * A member that did not finish.
   *
   * @param initialising whether its variables were still being initialised
   */
  public record Open(String label, String output, boolean initialising) {}

  public static Progress of(List<Marker> markers) {
    Map<String, String> early = new HashMap<>();
    Map<String, Transcript> finished = new LinkedHashMap<>();
    Open open = null;
    for (Marker marker : markers) {
      String label = marker.label();
      String output = open != null && open.label().equals(label) ? open.output() : null;
      open = null;
      switch (marker.event()) {
        case INITIALISE -> {
          early.put(label, marker.text());
          open = new Open(label, marker.text(), true);
        }
        case BEGIN -> open = new Open(label, early.getOrDefault(label, "") + marker.text(), false);
        case RETURNED, PANICKED -> {
          if (output != null) {
            finished.put(label, ended(output, marker));
          }
        }
        case INITIALISED -> {}
      }
    }
    return new Progress(finished, Optional.ofNullable(open));
  }

  private static Transcript ended(String output, Marker end) {
    return end.event() == Marker.Event.RETURNED
        ? new Transcript(output, Ending.RETURNED, "")
        : new Transcript(
            output, Ending.PANICKED, Member.withOwnNames(Bytes.decode(end.text()).strip()));
  }
}
