package org.goconform.reference.hooks;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.goconform.spec.targets.MapDump;

/** Takes what a running program shows of itself. */
public interface Observer {
  /** One call of {@code print} or {@code println}. */
  void print(int line, List<Piece> pieces);

  /** Gives the value, if any, for a measure directive; {@code probe} asks the runtime. */
  OptionalLong measure(int line, LongSupplier probe);

  /** A buckets directive on a map of the given length; {@code probe} asks the runtime. */
  void buckets(int line, long length, Supplier<MapDump> probe);
}
