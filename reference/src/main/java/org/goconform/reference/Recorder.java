package org.goconform.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.goconform.reference.eval.Evaluator;
import org.goconform.reference.hooks.Observer;
import org.goconform.reference.hooks.Piece;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.targets.Transcript;

/** Writes down what a run shows, as a transcript. */
public final class Recorder implements Observer {
  /** The output beyond which a program counts as endless. */
  private static final int MAX_OUTPUT = Transcript.MOST_OUTPUT;

  private final StringBuilder output = new StringBuilder();
  private final List<Long> measurements = new ArrayList<>();
  private final List<MapDump> maps = new ArrayList<>();

  @Override
  public void print(int line, List<Piece> pieces) {
    for (Piece piece : pieces) {
      output.append(piece.text());
    }
    if (output.length() > MAX_OUTPUT) {
      throw new Halt(
          Ending.TIMED_OUT, "still running after " + (MAX_OUTPUT >> 20) + " MB of output");
    }
  }

  @Override
  public OptionalLong measure(int line, LongSupplier probe) {
    long value = probe.getAsLong();
    measurements.add(value);
    return OptionalLong.of(value);
  }

  @Override
  public void buckets(int line, long length, Supplier<MapDump> probe) {
    maps.add(probe.get());
  }

  public Transcript transcript(Evaluator.Result result) {
    return new Transcript(
        output.toString(), result.ending(), result.detail(), measurements, maps, result.line());
  }

  /** How many bytes have been printed so far. */
  public int printed() {
    return output.length();
  }
}
