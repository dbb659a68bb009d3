package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.goconform.reference.Recorder;
import org.goconform.reference.eval.Arbiter;
import org.goconform.reference.eval.Observer;
import org.goconform.spec.runtime.MapImage;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/** Compares what a legal run shows with what the target showed, as the run goes. */
final class Console implements Observer {
  private static final Pattern WORD = Pattern.compile("[^ \n]+");
  private static final Pattern INTEGER = Pattern.compile("\\d{1,19}");
  private static final Pattern DECIMAL = Pattern.compile("[+-]?\\d+(\\.\\d+)?(e[+-]?\\d+)?");
  private static final int WORDS_LOOKED_AT = 8;

  /** gc before 1.26 prints seven digits of a float. */
  private static final double TOLERANCE = 1e-6;

  /**
   * Where the two first differ.
   *
   * @param wanted what the legal run printed, or the law that a map breaks
   */
  record Difference(int line, String wanted, boolean inBuckets) {}

  /** Ends a run that has differed. */
  static final class Differs extends RuntimeException {
    private static final long serialVersionUID = 1;

    Differs() {
      super(null, null, false, false);
    }
  }

  private final Transcript transcript;
  private final String output;
  private final Attempt attempt;
  private final @Nullable Recorder recorder;
  private int position;
  private int measurements;
  private int maps;
  private @Nullable Difference difference;

  /**
   * With a recorder, the run goes on after a difference, and the recorder takes all that it prints.
   */
  Console(Transcript transcript, Attempt attempt, @Nullable Recorder recorder) {
    this.transcript = transcript;
    this.output = transcript.output();
    this.attempt = attempt;
    this.recorder = recorder;
  }

  @Nullable Difference difference() {
    return difference;
  }

  /** The target's output that has not been matched. */
  String rest() {
    return output.substring(position);
  }

  /** How much has been matched. */
  long progress() {
    return (long) position + measurements + maps;
  }

  @Override
  public void print(int line, List<Piece> pieces) {
    if (recorder != null) {
      recorder.print(line, pieces);
    }
    if (difference == null
        && !(pieces.size() == 1 ? take(pieces.get(0).text()) : takeLoosely(pieces))) {
      differ(
          new Difference(
              line, pieces.stream().map(Piece::text).collect(Collectors.joining()), false));
    }
  }

  /**
   * Adopts the target's value. On a target that took the directive for a comment, nothing is
   * assigned.
   */
  @Override
  public OptionalLong measure(int line, LongSupplier probe) {
    List<Long> measured = transcript.measurements();
    return measurements < measured.size()
        ? OptionalLong.of(measured.get(measurements++))
        : OptionalLong.empty();
  }

  @Override
  public void buckets(int line, long length, Supplier<MapImage> probe) {
    if (difference == null && maps < transcript.maps().size()) {
      BucketLaw.firstBreach(transcript.maps().get(maps++), length)
          .ifPresent(breach -> differ(new Difference(line, breach, true)));
    }
  }

  boolean comesNext(String text) {
    return difference == null && output.startsWith(text, position);
  }

  String lineAhead() {
    int end = output.indexOf('\n', position);
    return difference != null ? "" : output.substring(position, end < 0 ? output.length() : end);
  }

  /** The given word of the next line, if it has one. */
  Optional<String> wordAhead(int word) {
    String[] words = lineAhead().split(" ", word + 2);
    boolean hasLine = difference == null && position < output.length();
    return hasLine && word < words.length ? Optional.of(words[word]) : Optional.empty();
  }

  /**
   * The number that is the given word of the next line; or, for no given word, the first numbers to
   * come.
   */
  List<Long> numbersAhead(int word) {
    if (word != Arbiter.NOT_SHOWN) {
      return wordAhead(word).map(Console::number).orElse(List.of());
    }
    List<Long> numbers = new ArrayList<>();
    wordsAhead(0).forEachRemaining(text -> numbers.addAll(number(text)));
    return numbers;
  }

  /** The next words, enough of them to mention so many entries. */
  Iterator<String> wordsAhead(long entries) {
    return WORD.matcher(output)
        .region(difference == null ? position : output.length(), output.length())
        .results()
        .limit(WORDS_LOOKED_AT * (entries + 1))
        .map(MatchResult::group)
        .iterator();
  }

  private static List<Long> number(String word) {
    return INTEGER.matcher(word).matches() ? List.of(Long.parseUnsignedLong(word)) : List.of();
  }

  private void differ(Difference found) {
    difference = found;
    if (recorder == null) {
      throw new Differs();
    }
  }

  private boolean take(String text) {
    boolean matches = comesNext(text);
    position += matches ? text.length() : 0;
    return matches;
  }

  /** Matches a line with floats, addresses or panic texts in it, whose form Go leaves open. */
  private boolean takeLoosely(List<Piece> pieces) {
    StringBuilder pattern = new StringBuilder();
    for (Piece piece : pieces) {
      pattern
          .append('(')
          .append(
              piece.exact()
                  ? Pattern.quote(piece.text())
                  : piece.number() == null ? "[^\n]*" : "[^ \n]+")
          .append(')');
    }
    if (!pieces.get(pieces.size() - 1).text().endsWith("\n")) {
      attempt.leaveOpen("where the text that print gives a value ends");
    }
    Matcher line =
        Pattern.compile(pattern.toString()).matcher(output).region(position, output.length());
    if (!line.lookingAt()) {
      return false;
    }
    for (int i = 0; i < pieces.size(); i++) {
      Double wanted = pieces.get(i).number();
      String got = line.group(i + 1);
      if (wanted != null
          && DECIMAL.matcher(got).matches()
          && !isClose(Double.parseDouble(got), wanted)) {
        return false;
      }
    }
    position = line.end();
    return true;
  }

  private static boolean isClose(double got, double wanted) {
    return Double.isFinite(wanted)
        && Math.abs(got - wanted) <= TOLERANCE * Math.max(1, Math.abs(wanted));
  }
}
