package org.goconform.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.goconform.guest.images.Sh4Tools;
import org.goconform.toolchains.process.Executables;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole Go programs, with our runtime and its collector, print the same here as under QEMU. */
class WorkloadTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "workloads/append.go",
        "workloads/collector.go",
        "workloads/copy.go",
        "workloads/map.go",
        "workloads/utf8.go",
        "src/test/resources/org/goconform/bench/numbers.go"
      })
  void theBoardAgreesWithQemu(Path source, @TempDir Path folder) throws IOException {
    assumeTrue(Sh4Tools.find("sh-elf-gccgo").isPresent(), "no sh-elf-gccgo");
    assumeTrue(Executables.find("qemu-sh4").isPresent(), "no qemu-sh4");
    var workload = new Workload(Files.readAllBytes(source), folder);

    assertThat(workload.onBoard().output()).isNotBlank().isEqualTo(workload.onQemu().output());
  }
}
