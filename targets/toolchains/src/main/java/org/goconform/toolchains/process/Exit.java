package org.goconform.toolchains.process;

import java.util.Optional;
import org.goconform.spec.text.Bytes;

/**
 * How a child process ended.
 *
 * @param stdout one {@code char} for each byte, like {@code stderr}
 * @param exceeded the limit at which it was killed
 */
public record Exit(int status, String stdout, String stderr, Optional<Limit> exceeded) {
  /** What a child can run out of. */
  public enum Limit {
    TIME("ran past its time limit"),
    /** The time ran out, and nearly all of it passed after the last output. */
    SILENCE("ran past its time limit and printed nothing more"),
    OUTPUT("printed more than " + (Child.OUTPUT_BYTES >> 20) + " MB"),
    MEMORY("took more than " + (Child.MEMORY_BYTES >> 30) + " GB of memory");

    private final String complaint;

    Limit(String complaint) {
      this.complaint = complaint;
    }

    public String complaint() {
      return complaint;
    }
  }

  public boolean succeeded() {
    return status == 0 && exceeded.isEmpty();
  }

  /** Why it failed, in its own words if it has any. */
  public String complaint() {
    String said = Bytes.decode(stderr + stdout).strip();
    return exceeded.map(Limit::complaint).orElse(said.isEmpty() ? "exit status " + status : said);
  }
}
