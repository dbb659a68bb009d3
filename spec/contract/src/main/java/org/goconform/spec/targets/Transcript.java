package org.goconform.spec.targets;

import java.util.List;

/**
 * What one program did on one target.
 *
 * @param output what it printed, one {@code char} for each byte, without the implementation's own
 *     messages
 * @param detail the panic text, fatal message, backtrace or compile error; the first line names the
 *     cause
 * @param measurements the value of each {@code //goconform:measure} that ran, in order
 * @param maps the image from each {@code //goconform:buckets} that ran on a non-nil map, in order
 * @param line the source line at which the program ended early, or 0 where that is not known
 */
public record Transcript(
    String output,
    Ending ending,
    String detail,
    List<Long> measurements,
    List<MapDump> maps,
    int line) {
  /** The bytes of output at which a run is stopped. */
  public static final int MOST_OUTPUT = 32 << 20;

  private static final String STATUS = "exit status ";

  public Transcript(
      String output, Ending ending, String detail, List<Long> measurements, List<MapDump> maps) {
    this(output, ending, detail, measurements, maps, 0);
  }

  public Transcript(String output, Ending ending, String detail) {
    this(output, ending, detail, List.of(), List.of());
  }

  /** A run that ended in {@code os.Exit}. A process keeps only the low 8 bits of the status. */
  public static Transcript exited(String output, long status) {
    return (status & 0xFF) == 0
        ? new Transcript(output, Ending.RETURNED, "")
        : new Transcript(output, Ending.EXITED, STATUS + (status & 0xFF));
  }

  /** The status of a run that {@link #exited}, and 0 for any other. */
  public int status() {
    return ending == Ending.EXITED
        ? Integer.parseInt(detail.substring(STATUS.length()).lines().findFirst().orElseThrow())
        : 0;
  }
}
