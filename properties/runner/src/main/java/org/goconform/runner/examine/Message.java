package org.goconform.runner.examine;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a target said as it failed. Only as much is read as a reproducer keeps, so that a saved
 * failure reads like a live one.
 */
record Message(String text) {
  /** Starts what the host of an emulated machine has found out about a runtime. */
  static final String DIAGNOSIS = "the runtime ";

  static final Pattern ONLY_A_STATUS = Pattern.compile("exit status \\d+");

  private static final Pattern PLACE = Pattern.compile("\\S*:\\d+(:\\d+)?:?");
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z_][A-Za-z_.'-]+[:,]?");
  private static final Pattern TYPE_NAME =
      Pattern.compile(
          "(u?int|uintptr|byte|rune|bool|string|interface|struct|func|chan|main\\..*)[:,]?");
  private static final Pattern BRACKETED = Pattern.compile("\\{[^{}]*}|\\[[^\\[\\]]*]");
  private static final Pattern PARAMETERS = Pattern.compile("func\\([^()]*\\)( \\([^()]*\\))?");

  /** How package reflect names the kind of a value that it was wrongly given. */
  private static final Pattern KIND =
      Pattern.compile(
          " on (?!zero)\\w+ Value|(?<=Value\\.Set)(Bool|U?[iI]nt|Float|Complex|String)");

  /** A function of a module, as a stack trace of Go names it. The library's paths have no dot. */
  private static final Pattern FRAME =
      Pattern.compile("[\\w-]+\\.[\\w.-]+/(?:[\\w.-]+/)*+([\\w-]+\\.(?:\\(\\*?\\w+\\)\\.)?\\w+).*");

  private static final Pattern LINE = Pattern.compile("\\.go:(\\d+)");

  private static final int WORDS = 20;

  /** The first line without the numbers, names and types that change as a program shrinks. */
  String gist() {
    String first = Output.message(text.lines().findFirst().orElse("").strip());
    if (ONLY_A_STATUS.matcher(first).matches()) {
      return "";
    }
    if (first.startsWith(DIAGNOSIS)) {
      return first;
    }
    // A line that was cut may end inside a type.
    String closed = without(BRACKETED, first).replaceFirst("\\{.*\\.\\.\\.$", "");
    String plain = KIND.matcher(without(PARAMETERS, closed)).replaceAll("");
    return Pattern.compile("[\\s+()]+")
        .splitAsStream(PLACE.matcher(plain).replaceAll(""))
        .filter(PLAIN_WORD.asMatchPredicate().and(TYPE_NAME.asMatchPredicate().negate()))
        .limit(WORDS)
        .collect(Collectors.joining(" "));
  }

  /** Works from the inside out, and leaves a mark that no word may have. */
  private static String without(Pattern innermost, String line) {
    String rest = innermost.matcher(line).replaceAll("#");
    return rest.equals(line) ? line : without(innermost, rest);
  }

  /** The function and line at which an implementation that is written in Go panicked. */
  Optional<String> site() {
    List<String> lines = text.lines().limit(Output.MESSAGE_LINES).map(String::strip).toList();
    for (int i = 0; i + 1 < lines.size(); i++) {
      Matcher frame = FRAME.matcher(Output.message(lines.get(i)));
      Matcher place = LINE.matcher(Output.message(lines.get(i + 1)));
      if (frame.matches() && place.find() && !LINE.matcher(lines.get(i)).find()) {
        return Optional.of(frame.group(1).replaceAll("[(*)]", "") + ":" + place.group(1));
      }
    }
    return Optional.empty();
  }
}
