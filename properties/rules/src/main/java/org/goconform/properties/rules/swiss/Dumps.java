package org.goconform.properties.rules.swiss;

import org.assertj.core.api.Assertions;
import org.goconform.properties.kit.Law;
import org.goconform.properties.kit.OutcomeAssert;
import org.goconform.reference.judge.SwissLaw;
import org.goconform.spec.targets.SwissImage;

/** Laws about the Swiss maps that a program dumps. */
final class Dumps {
  private Dumps() {}

  /** The program prints these lines, there is a dump, and every dump keeps every law. */
  static Law soundAndPrinted(Object... lines) {
    return outcome -> {
      new OutcomeAssert(outcome).printed(lines);
      Assertions.assertThat(outcome.transcript().maps())
          .isNotEmpty()
          .allSatisfy(
              dump ->
                  Assertions.assertThat(dump)
                      .isInstanceOfSatisfying(
                          SwissImage.class,
                          image -> Assertions.assertThat(SwissLaw.firstBreach(image)).isEmpty()));
    };
  }
}
