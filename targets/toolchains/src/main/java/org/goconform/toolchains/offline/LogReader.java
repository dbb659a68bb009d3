package org.goconform.toolchains.offline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.Console;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Progress;

/** Finds the transcripts of exported programs among whatever else a console printed. */
final class LogReader {
  /** Terminal escapes, and bytes that no exported program prints. */
  private static final Pattern NOISE =
      Pattern.compile("\\x1b\\[[0-9;?]{0,40}[A-Za-z]|[^ -~\\t\\n]");

  private static final Console CONSOLE =
      new Console(false, false, Pattern.compile("(?i)\\bpanic\\b:? *(?=.*\n)"));

  private LogReader() {}

  /**
   * The programs that the log shows from start to end, by label. A later run replaces an earlier.
   */
  static Map<String, Transcript> read(String log) {
    List<Marker> markers = Marker.in(NOISE.matcher(log.replace('\r', '\n')).replaceAll(""));
    Map<String, Transcript> transcripts = new HashMap<>();
    int start = 0;
    for (int end = 1; end <= markers.size(); end++) {
      if (end == markers.size() || breaksOff(markers.get(end - 1), markers.get(end))) {
        collect(Progress.of(markers.subList(start, end)), transcripts);
        start = end;
      }
    }
    return transcripts;
  }

  private static boolean breaksOff(Marker marker, Marker next) {
    return marker.event().opens() && (next.event().opens() || !next.label().equals(marker.label()));
  }

  private static void collect(Progress run, Map<String, Transcript> transcripts) {
    run.finished()
        .forEach(
            (label, raw) -> {
              String cause = raw.detail().lines().findFirst().orElse("");
              Framing.output(raw.output(), true)
                  .ifPresent(
                      output ->
                          transcripts.put(label, new Transcript(output, raw.ending(), cause)));
            });
    run.open()
        .ifPresent(
            open -> died(open.output()).ifPresent(death -> transcripts.put(open.label(), death)));
  }

  /** Without last words, a death cannot be told from a log that was cut off. */
  private static Optional<Transcript> died(String log) {
    return CONSOLE
        .lastWords(Framing.tail(log))
        .flatMap(
            words ->
                Framing.output(log, false)
                    .map(output -> new Transcript(output, words.ending(), words.detail())));
  }
}
