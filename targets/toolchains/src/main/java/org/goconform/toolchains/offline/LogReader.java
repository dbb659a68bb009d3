package org.goconform.toolchains.offline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.Console;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Markers;
import org.goconform.toolchains.batch.Progress;

/** Finds the transcripts of exported programs among whatever else a console printed. */
final class LogReader {
  /** Terminal escapes, and bytes that no exported program prints. */
  private static final Pattern NOISE =
      Pattern.compile("\\x1b\\[[0-9;?]{0,40}[A-Za-z]|[^ -~\\t\\n]");

  private static final Console CONSOLE =
      new Console(false, false, Pattern.compile("(?i)\\bpanic\\b:? *(?=.*\n)"));

  private LogReader() {}

  /** Every run that the log shows from start to end, by the program's label. */
  static Map<String, Set<Transcript>> read(String log) {
    List<Marker> markers = Markers.PLAIN.in(NOISE.matcher(log.replace('\r', '\n')).replaceAll(""));
    Map<String, Set<Transcript>> runs = new HashMap<>();
    BiConsumer<String, Transcript> keep =
        (label, run) -> runs.computeIfAbsent(label, first -> new HashSet<>()).add(run);
    Set<String> seen = new HashSet<>();
    int start = 0;
    for (int end = 1; end <= markers.size(); end++) {
      seen.add(key(markers.get(end - 1)));
      if (end == markers.size()
          || breaksOff(markers.get(end - 1), markers.get(end))
          || seen.contains(key(markers.get(end)))) {
        collect(Progress.of(markers.subList(start, end)), keep);
        seen.clear();
        start = end;
      }
    }
    return runs;
  }

  /** A marker that comes again starts another run of its file. */
  private static String key(Marker marker) {
    return marker.event() + marker.label();
  }

  private static boolean breaksOff(Marker marker, Marker next) {
    return marker.event().opens() && (next.event().opens() || !next.label().equals(marker.label()));
  }

  private static void collect(Progress run, BiConsumer<String, Transcript> keep) {
    run.finished()
        .forEach(
            (label, raw) -> {
              String cause = raw.detail().lines().findFirst().orElse("");
              Framing.output(raw.output(), true)
                  .ifPresent(
                      output -> keep.accept(label, new Transcript(output, raw.ending(), cause)));
            });
    run.open()
        .ifPresent(
            open -> died(open.output()).ifPresent(death -> keep.accept(open.label(), death)));
  }

  /** Without last words, a death cannot be told from a log that was cut off. */
  private static Optional<Transcript> died(String log) {
    return CONSOLE.lastWords(Framing.tail(log), 0).stream()
        .findFirst()
        .flatMap(
            words ->
                Framing.output(log, false)
                    .map(output -> new Transcript(output, words.ending(), words.detail())));
  }
}
