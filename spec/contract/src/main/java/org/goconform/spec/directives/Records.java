package org.goconform.spec.directives;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.ForeignMap;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/** Takes what a {@link Lowering} printed out of a program's output. */
public final class Records {
  static final String PREFIX = "@goconform:";

  /** A death may cut the last one short. */
  private static final Pattern RECORD =
      Pattern.compile(PREFIX + "(?:(measured|map|dumped|foreign)([^\n]*)@\n|[^\n]*\\z)");

  private final TargetInfo target;
  private final List<Long> measurements = new ArrayList<>();
  private final List<MapDump> maps = new ArrayList<>();
  private final StringBuilder dump = new StringBuilder();
  private @Nullable String foreign;

  private Records(TargetInfo target) {
    this.target = target;
  }

  /** The run of a lowered program, as that of the program itself. */
  public static Transcript read(Transcript run, TargetInfo target) {
    Records records = new Records(target);
    String output = RECORD.matcher(run.output()).replaceAll(records::take);
    return records.foreign != null
        ? new Transcript("", Ending.NOT_RUN, records.foreign)
        : new Transcript(
            output, run.ending(), run.detail(), records.measurements, records.maps, run.line());
  }

  /** Gives what stays in the output, which is only a record that makes no sense. */
  private String take(MatchResult record) {
    String kind = Objects.requireNonNullElse(record.group(1), "");
    String text = Objects.requireNonNullElse(record.group(2), "");
    try {
      switch (kind) {
        case "measured" -> measurements.add(Long.parseUnsignedLong(text.strip()));
        case "map" ->
            dump.append(text.endsWith("\\") ? text.substring(0, text.length() - 1) : text + "\n");
        case "dumped" -> maps.add(finishDump());
        case "foreign" -> foreign = notTheProfiles(text.strip());
        default -> {}
      }
      return "";
    } catch (NumberFormatException garbled) {
      return Matcher.quoteReplacement(record.group());
    }
  }

  private MapDump finishDump() {
    List<List<String>> lines =
        dump.toString().lines().map(line -> List.of(line.strip().split(" "))).toList();
    dump.setLength(0);
    try {
      List<String> last = lines.get(lines.size() - 1);
      return last.get(0).equals("foreign")
          ? new ForeignMap(notTheProfiles(String.join(" ", last.subList(1, last.size()))))
          : MapDesign.of(target).orElseThrow().read(lines, target.word());
    } catch (RuntimeException garbled) {
      return new ForeignMap(notTheProfiles("its dump cannot be read"));
    }
  }

  private String notTheProfiles(String how) {
    return "a map's layout is not that of profile "
        + target.profile().map(Profile::name).orElse("")
        + ": "
        + how;
  }
}
