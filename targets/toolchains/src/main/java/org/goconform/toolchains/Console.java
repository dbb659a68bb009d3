package org.goconform.toolchains;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.text.Bytes;
import org.goconform.toolchains.batch.Diagnostics;
import org.goconform.toolchains.batch.Markers;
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
  private static final String FATAL_ERROR = "fatal error: ";
  private static final String DEADLOCK = "all goroutines are asleep - deadlock!";

  /**
   * WebAssembly's launcher wakes a program that is blocked for good, to have it say so. Without
   * package os nothing handles that event.
   */
  private static final Pattern WOKEN_IN_VAIN =
      Pattern.compile("\nruntime\\.sigpanic\\(\\)\n.*\nruntime\\.handleEvent\\(\\)\n");

  private static final Pattern CAUSE = Pattern.compile("(?m)fatal error: .*");
  private static final Pattern NO_MEMORY = Pattern.compile("out of memory|cannot allocate memory");
  private static final Pattern RETHROWS =
      Pattern.compile("(?ms)^goroutine \\d+ .*^panic\\([^\n]*\n[^\n]*\n");
  private static final Pattern ADDRESSES =
      Pattern.compile("(?m)\\(\\{?0x[^()\n]*\\)$| \\+0x\\p{XDigit}+.*");
  private static final int DETAIL_CHARS = 4000;

  /** How many places are tried as the start of a panic's message, from the end. */
  private static final int READINGS = 8;

  /**
   * What the process did, with the program's output apart from the implementation's messages.
   *
   * @return the ways to read it, the likeliest first. The last takes its status for the program's
   *     own
   */
  List<Transcript> read(Exit exit, Markers markers) {
    String printed = lines(printsToStdout ? exit.stdout() : exit.stderr());
    String other = lines(printsToStdout ? exit.stderr() : exit.stdout());
    if (exit.exceeded().isPresent()) {
      Exit.Limit limit = exit.exceeded().get();
      Ending ending = limit == Exit.Limit.MEMORY ? Ending.OUT_OF_MEMORY : Ending.TIMED_OUT;
      return List.of(new Transcript(printed, ending, limit.complaint()));
    }
    int from = markers.last(printed);
    // An emulator may end well although the program in it did not.
    boolean unfinished = Progress.of(markers.in(printed.substring(from))).open().isPresent();
    if (exit.status() == 0 && !unfinished) {
      return List.of(new Transcript(printed, Ending.RETURNED, ""));
    }
    Set<Transcript> readings = new LinkedHashSet<>();
    lastWords(other, 0)
        .forEach(said -> readings.add(new Transcript(printed, said.ending(), said.detail())));
    readings.addAll(lastWords(printed, from));
    if (readings.isEmpty()) {
      readings.add(unexplained(exit, printed, other, markers));
    }
    readings.add(Transcript.exited(printed, exit.status()));
    return List.copyOf(readings);
  }

  /** The ways to split {@code text} at the message of a death that comes after {@code from}. */
  public List<Transcript> lastWords(String text, int from) {
    Set<Transcript> readings = new LinkedHashSet<>();
    int deadlock =
        WOKEN_IN_VAIN.matcher(text).region(from, text.length()).find()
            ? text.lastIndexOf("panic: runtime error: ")
            : text.lastIndexOf(FATAL_ERROR + DEADLOCK);
    if (deadlock >= from) {
      readings.add(new Transcript(text.substring(0, deadlock), Ending.DEADLOCKED, DEADLOCK));
    }
    Matcher fatal = FATAL.matcher(text);
    if (fatal.find(from)) {
      String message = text.substring(fatal.start());
      Matcher cause = CAUSE.matcher(message);
      String detail = cause.find() && cause.start() > 0 ? cause.group() + "\n" + message : message;
      readings.add(death(text.substring(0, fatal.start()), Ending.CRASHED, detail));
    }
    // A program may print the word itself, and so may the message.
    Deque<MatchResult> latestFirst = new ArrayDeque<>();
    for (Matcher start = panic.matcher(text).region(from, text.length()); start.find(); ) {
      latestFirst.push(start.toMatchResult());
      if (latestFirst.size() > READINGS) {
        latestFirst.removeLast();
      }
    }
    for (MatchResult at : latestFirst) {
      Transcript died =
          death(text.substring(0, at.start()), Ending.PANICKED, text.substring(at.end()));
      readings.add(died);
      readings.add(new Transcript(died.output(), Ending.PANICKED, died.detail()));
    }
    return List.copyOf(readings);
  }

  private static Transcript death(String output, Ending ending, String message) {
    boolean noMemory = NO_MEMORY.matcher(message.lines().findFirst().orElse("")).find();
    return new Transcript(
        output, noMemory ? Ending.OUT_OF_MEMORY : ending, brief(Bytes.decode(message)));
  }

  /** An interpreter refuses a program when it is run, and names a line. */
  private static Transcript unexplained(Exit exit, String printed, String other, Markers markers) {
    String said = printed + other;
    if (markers.in(said).isEmpty() && !Diagnostics.byLine(said).isEmpty()) {
      return new Transcript("", Ending.REJECTED, Bytes.decode(said));
    }
    return new Transcript(
        printed,
        Ending.CRASHED,
        brief(Bytes.decode(other).strip() + "\nexit status " + exit.status()));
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
