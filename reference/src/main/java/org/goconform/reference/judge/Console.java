package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.Arrays;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.reference.Recorder;
import org.goconform.reference.analysis.Words;
import org.goconform.reference.hooks.Observer;
import org.goconform.reference.hooks.Piece;
import org.goconform.spec.targets.ForeignMap;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.Transcript;
import org.jspecify.annotations.Nullable;

/** Compares what a legal run shows with what the target showed, as the run goes. */
final class Console implements Observer {
  private static final Pattern WORD = Pattern.compile("[^ \n]+");
  private static final Pattern INTEGER = Pattern.compile("\\d{1,19}");

  private static final Pattern PADDED_INTEGER = Pattern.compile(" *(\\d{1,19})");

  /** What fmt, or a program, puts around a value within a word. */
  private static final Pattern PUNCTUATION = Pattern.compile("[\\[\\]{}()=:,;/\"'\t]+");

  private static final int WORDS_LOOKED_AT = 8;
  private static final int PLACES_PER_STEP = 16;
  private static final int[] NONE = {};

  /**
   * Where the two first differ.
   *
   * @param wanted what the legal run printed, or the law that a map breaks
   * @param anywhere whether that could have stood at several places
   * @param brokeOff whether the output ends before the line does
   */
  record Difference(
      int line, String wanted, boolean inBuckets, boolean anywhere, boolean brokeOff) {}

  /** One call of {@code print} or {@code println}. */
  record Print(int line, List<Piece> pieces) {}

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

  /** After text of an unknown length: the other places that the run may have reached, in order. */
  private int[] laterPositions = NONE;

  private @Nullable List<Print> held;
  private long printedBytes;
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

  long printedBytes() {
    return printedBytes;
  }

  boolean knowsItsPlace() {
    return laterPositions.length == 0;
  }

  boolean isAtEnd() {
    return lastPosition() == output.length();
  }

  private int lastPosition() {
    return knowsItsPlace() ? position : laterPositions[laterPositions.length - 1];
  }

  /** Each place that the run may have reached in the output. */
  int[] places() {
    int[] places = new int[laterPositions.length + 1];
    places[0] = position;
    System.arraycopy(laterPositions, 0, places, 1, laterPositions.length);
    return places;
  }

  /** Whether the output has these pieces at one of some places. */
  boolean fits(List<Piece> pieces, int[] places) {
    Piece first = pieces.get(0);
    if (pieces.size() == 1 && first.form() == Piece.Form.EXACT && places.length == 1) {
      return output.startsWith(first.text(), places[0]);
    }
    return ends(pieces, places).length > 0;
  }

  boolean isHolding() {
    return held != null;
  }

  /** Has what is printed put in a list, or with null compared again. */
  void hold(@Nullable List<Print> prints) {
    held = prints;
  }

  static String text(List<Piece> pieces) {
    return pieces.stream().map(Piece::text).collect(Collectors.joining());
  }

  @Override
  public void print(int line, List<Piece> pieces) {
    if (held != null) {
      held.add(new Print(line, pieces));
      return;
    }
    for (int i = 0; i < pieces.size(); i++) {
      printedBytes += pieces.get(i).text().length();
    }
    if (recorder != null) {
      recorder.print(line, pieces);
    }
    if (difference == null && !take(pieces)) {
      String wanted = text(pieces);
      String rest = output.substring(lastPosition());
      boolean brokeOff = wanted.startsWith(rest) || rest.indexOf('\n') < 0;
      differ(new Difference(line, wanted, false, !knowsItsPlace(), brokeOff));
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
  public void buckets(int line, long length, Supplier<MapDump> probe) {
    if (difference == null && maps < transcript.maps().size()) {
      firstBreach(transcript.maps().get(maps++), length)
          .ifPresent(breach -> differ(new Difference(line, breach, true, false, false)));
    }
  }

  private static Optional<String> firstBreach(MapDump dump, long length) {
    if (dump instanceof ForeignMap foreign) {
      return Optional.of(foreign.reason());
    }
    return dump instanceof SwissImage swiss
        ? SwissLaw.firstBreach(swiss, length)
        : BucketLaw.firstBreach((MapImage) dump, length);
  }

  boolean comesNext(String text) {
    return difference == null && output.startsWith(text, place());
  }

  boolean comesNext(List<Piece> pieces) {
    return difference == null && ends(pieces, new int[] {place()}).length > 0;
  }

  /** So many characters of the output, or all that is left. */
  String textAhead(int length) {
    return difference != null
        ? ""
        : output.substring(place(), Math.min(output.length(), position + length));
  }

  /** The position, for a choice that is read from the output. */
  private int place() {
    if (attempt.schedule != null) {
      attempt.schedule.preview();
    }
    if (!knowsItsPlace()) {
      attempt.leaveOpen("where the text that print gives a value ends");
    }
    return position;
  }

  String lineAhead() {
    int end = output.indexOf('\n', place());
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
    if (word != Words.NOT_SHOWN) {
      return wordAhead(word).map(Console::number).orElse(List.of());
    }
    List<Long> numbers = new ArrayList<>();
    wordsAhead(0).forEachRemaining(text -> numbers.addAll(number(text)));
    return numbers;
  }

  /** The numbers that the output may have after these pieces. */
  List<Long> numbersAfter(List<Piece> before) {
    List<Long> numbers = new ArrayList<>(1);
    for (int end : difference == null ? ends(before, new int[] {place()}) : NONE) {
      Matcher digits = PADDED_INTEGER.matcher(output).region(end, output.length());
      // The next operand may start with a digit too.
      for (int length = digits.lookingAt() ? digits.group(1).length() : 0; length > 0; length--) {
        numbers.addAll(number(digits.group(1).substring(0, length)));
      }
    }
    return numbers;
  }

  /** The next words, enough of them to mention so many entries. */
  Iterator<String> wordsAhead(long entries) {
    return WORD.matcher(output)
        .region(difference == null ? position : output.length(), output.length())
        .results()
        .limit(WORDS_LOOKED_AT * (entries + 1))
        .map(MatchResult::group)
        .flatMap(word -> Stream.concat(Stream.of(word), PUNCTUATION.splitAsStream(word)).distinct())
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

  private boolean take(List<Piece> pieces) {
    Piece first = pieces.get(0);
    if (pieces.size() == 1 && first.form() == Piece.Form.EXACT && knowsItsPlace()) {
      boolean matches = output.startsWith(first.text(), position);
      position += matches ? first.text().length() : 0;
      return matches;
    }
    int[] ends = ends(pieces, places());
    if (ends.length > 0) {
      position = ends[0];
      laterPositions = Arrays.copyOfRange(ends, 1, ends.length);
    }
    return ends.length > 0;
  }

  /** All the places at which some pieces may end, in order. */
  private int[] ends(List<Piece> pieces, int[] starts) {
    int[] places = starts;
    for (Piece piece : pieces) {
      IntStream.Builder ends = IntStream.builder();
      for (int i = 0; i < places.length; i++) {
        if (i == 0 || !Forms.spansLines(piece)) {
          Forms.ends(piece, output, places[i], ends);
        } else {
          ends.add(places[i]);
        }
      }
      places = ends.build().sorted().distinct().toArray();
      attempt.budget.charge(places.length / PLACES_PER_STEP);
    }
    return places;
  }
}
