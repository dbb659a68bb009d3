package org.goconform.reference.machine;

import java.util.List;
import java.util.Set;
import org.goconform.reference.analysis.Effects;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** One call of a function. */
public final class Frame {
  public final Run run;
  public final Place[] cells;
  public final Value[] temporaries;

  /** The panic that {@code recover} stops, when this is a call deferred by a panicking function. */
  public final @Nullable Panic recoverable;

  public @Nullable Deferred deferred;

  /**
   * The jumps that may have been taken, so that it is not known whether the next statement runs.
   */
  public Set<Effects.Exit> possibleExits = Set.of();

  public Frame(Run run, int cells, int temporaries, @Nullable Panic recoverable) {
    this.run = run;
    this.cells = new Place[cells];
    this.temporaries = new Value[temporaries];
    this.recoverable = recoverable;
  }

  /** A deferred call, whose arguments wait in variables, and the one deferred before it. */
  public record Deferred(Value function, List<Place> arguments, @Nullable Deferred earlier) {}
}
