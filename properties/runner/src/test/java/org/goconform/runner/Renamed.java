package org.goconform.runner;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Rule;

/** One property of {@link Samples}, under other names. */
final class Renamed extends Conformance {
  @Property
  @Rule(Samples.COPY)
  void underAnotherName(@ForAll @IntRange(min = 1, max = 9999) int n) {
    check(Samples.copying(n));
  }
}
