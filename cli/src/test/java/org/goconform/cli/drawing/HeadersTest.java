package org.goconform.cli.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.goconform.discovery.Config;
import org.goconform.discovery.Targets;
import org.goconform.spec.targets.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeadersTest {
  @ParameterizedTest
  @ValueSource(strings = {"sh4", "reference:gc-1.22"})
  void variablesAreDrawnOnOneArrayJustWhenTheyShareIt(String name) {
    String code = "a := make([]int, 3, 4)\nb := append(a[1:], 1)\nc := append(b, 2)\n";
    try (Target target = Targets.discover(Config.NONE).open(name)) {
      List<List<Headers.Header>> arrays = Headers.ofSlices(target, code, "a", "b", "c").arrays();

      assertThat(arrays)
          .map(
              sharing ->
                  sharing.stream()
                      .map(header -> header.name() + header.length() + header.capacity())
                      .toList())
          .containsExactlyInAnyOrder(List.of("a34", "b33"), List.of("c46"));
    }
  }
}
