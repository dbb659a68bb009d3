package org.goconform.properties.generators;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.goconform.properties.kit.Go;

/**
 * The collections that a program lives through.
 *
 * @param natural whether the program fills the heap, rather than ask for its collections
 * @param requests how many collections it asks for at a time
 * @param junkBytes up to what size it then allocates, so that freed memory is used again
 * @param ballastBytes the size of a first survivor, or zero. It shifts the others, before and after
 *     they move, against any alignment.
 */
public record Garbage(boolean natural, int requests, int junkBytes, int ballastBytes) {
  /** Enough to fill gc's first heap of 4 MB, and each of two 2 MB semispaces. */
  public static final int HEAP_FILLING_BYTES = 5_000_000;

  /** Below the size from which any known runtime treats an object as large. */
  public static final int CHUNK_BYTES = 30_000;

  /** A natural collection costs as much as 30 other programs. */
  private static final int TRIES_PER_NATURAL = 34;

  static Arbitrary<Garbage> arbitrary() {
    return arbitrary(TRIES_PER_NATURAL);
  }

  /** The edge cases are a natural collection, so that a short run has one, and a bare request. */
  public static Arbitrary<Garbage> arbitrary(int triesPerNatural) {
    return new Edged<>(
        Combinators.combine(
                Mixtures.oneIn(triesPerNatural),
                Arbitraries.of(1, 2, 2, 2),
                Arbitraries.of(256, 1024, 8192),
                Mixtures.mostly(Numbers.between(1, 64), 4, Arbitraries.just(0)))
            .as(Garbage::new),
        List.of(new Garbage(true, 1, 256, 1), new Garbage(false, 1, 256, 0)));
  }

  /** The same, with every collection asked for. */
  public Garbage onRequest() {
    return new Garbage(false, requests, junkBytes, ballastBytes);
  }

  /** The directives that ask for the collections. */
  public String request() {
    return "//goconform:collect\n".repeat(requests);
  }

  /**
   * Declares {@code junk}, and {@code collect()}, after which a collector has run and has reused
   * what it took for garbage. Without the reuse, a stale pointer would still find the right bytes.
   */
  public void declareCollect(Script go) {
    String body =
        natural
            ? Go.text(
                "for i := 0; i < $1; i++ {\njunk = make([]byte, $2)\njunk = nil\n}",
                HEAP_FILLING_BYTES / CHUNK_BYTES,
                CHUNK_BYTES)
            : request()
                + Go.text("for n := 4; n < $1; n += n {\njunk = make([]byte, n)\n}", junkBytes);
    if (ballastBytes > 0) {
      go.declare("var ballast []byte").then("ballast = make([]byte, $1)", ballastBytes);
    }
    go.declare("var junk []byte").declare("func collect() {\n$1\n}", body);
  }
}
