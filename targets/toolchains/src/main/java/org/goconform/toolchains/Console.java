package org.goconform.toolchains;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.toolchains.batch.Diagnostics;
import org.goconform.toolchains.batch.Marker;
import org.goconform.toolchains.batch.Progress;
import org.goconform.toolchains.process.Exit;

/**
 * How an implementation's processes talk.
 *
 * @param printsToStdout whether {@code println} goes to standard output or to standard error
 * @param crlf whether lines pass through a terminal that ends them with CRLF
 * @param panic what the message of an unrecovered panic starts with
 */
public record Console(boolean printsToStdout, boolean crlf, Pattern panic) {
  /** As gc, gccgo and TinyGo have it. */
  public static final Pattern USUAL_PANIC = Pattern.compile("(?<!\t)panic: ");

  static final Console USUAL = new Console(false, false, USUAL_PANIC);

  private static final Pattern FATAL =
      Pattern.compile("(?m)^(?:runtime: |unexpected fault address |SIG[A-Z]+: )|fatal error: ");
  private static final Pattern CAUSE = Pattern.compile("(?m)fatal error: .*");
  private static final Pattern NO_MEMORY = Pattern.compile("out of memory|cannot allocate memory");
  private static final Pattern RETHROWS =
      Pattern.compile("(?ms)^goroutine \\d+ .*^panic\\([^\n]*\n[^\n]*\n");
  private static final Pattern ADDRESSES =
      Pattern.compile("(?m)\\(\\{?0x[^()\n]*\\)$| \\+0x\\p{XDigit}+.*");
  private static final int DETAIL_CHARS = 4000;

  /** What the process did, with the program's output apart from the implementation's messages. */
  Transcript read(Exit exit) {
    String printed = lines(printsToStdout ? exit.stdout() : exit.stderr());
    String other = lines(printsToStdout ? exit.stderr() : exit.stdout());
    if (exit.exceeded().isPresent()) {
      Exit.Limit limit = exit.exceeded().get();
      Ending ending = limit == Exit.Limit.MEMORY ? Ending.OUT_OF_MEMORY : Ending.TIMED_OUT;
      return new Transcript(printed, ending, limit.complaint());
    }
    // An emulator may end well although the program in it did not.
    boolean unfinished =
        Progress.of(Marker.in(printed.substring(lastMarker(printed)))).open().isPresent();
    if (exit.status() == 0 && !unfinished) {
      return new Transcript(printed, Ending.RETURNED, "");
    }
    return lastWords(printed)
        .or(
            () ->
                lastWords(other).map(said -> new Transcript(printed, said.ending(), said.detail())))
        .orElseGet(() -> unexplained(exit, printed, other));
  }

  /** Splits {@code text} at the message of a death, if it has one after the harness last spoke. */
  public Optional<Transcript> lastWords(String text) {
    int from = lastMarker(text);
    Matcher fatal = FATAL.matcher(text);
    if (fatal.find(from)) {
      String message = text.substring(fatal.start());
      Matcher cause = CAUSE.matcher(message);
      String detail = cause.find() && cause.start() > 0 ? cause.group() + "\n" + message : message;
      return Optional.of(death(text.substring(0, fatal.start()), Ending.CRASHED, detail));
    }
    // The last, since a program may print the word itself.
    return panic
        .matcher(text)
        .region(from, text.length())
        .results()
        .reduce((earlier, later) -> later)
        .map(at -> death(text.substring(0, at.start()), Ending.PANICKED, text.substring(at.end())));
  }

  private static int lastMarker(String text) {
    return Math.max(0, text.lastIndexOf(Marker.PREFIX));
  }

  private static Transcript death(String output, Ending ending, String message) {
    boolean noMemory = NO_MEMORY.matcher(message.lines().findFirst().orElse("")).find();
    return new Transcript(output, noMemory ? Ending.OUT_OF_MEMORY : ending, brief(message));
  }

  /** An interpreter refuses a program when it is run, and names a line. */
  private static Transcript unexplained(Exit exit, String printed, String other) {
    String said = printed + other;
    if (!said.contains(Marker.PREFIX) && !Diagnostics.byLine(said).isEmpty()) {
      return new Transcript("", Ending.REJECTED, said);
    }
    return new Transcript(
        printed, Ending.CRASHED, brief("exit status " + exit.status() + "\n" + other));
  }

  /** A message with only the stack frames that led to the first panic, the same on every run. */
  static String brief(String message) {
    String start = message.substring(0, Math.min(message.length(), 4 * DETAIL_CHARS));
    String kept = ADDRESSES.matcher(RETHROWS.matcher(start).replaceFirst("")).replaceAll("");
    return kept.substring(0, Math.min(kept.length(), DETAIL_CHARS)).strip();
  }

  private String lines(String text) {
    return crlf ? text.replace("\r\n", "\n") : text;
  }
}
