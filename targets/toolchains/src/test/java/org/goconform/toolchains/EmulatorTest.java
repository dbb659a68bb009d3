package org.goconform.toolchains;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import org.goconform.spec.CannotRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmulatorTest {
  @ParameterizedTest
  @CsvSource({
    "arm64, qemu-aarch64",
    "mips64le, qemu-mips64el",
    "loong64, qemu-loongarch64",
    "s390x, qemu-s390x-static"
  })
  void findsQemuUnderItsOwnNameForTheArchitecture(String architecture, String installed) {
    assertThat(
            Emulator.find(
                architecture,
                "amd64",
                name -> Optional.of(Path.of(name)).filter(path -> name.equals(installed))))
        .contains(Path.of(installed));
  }

  @ParameterizedTest
  @ValueSource(strings = {"amd64", "386"})
  void theMachinesOwnCodeNeedsNone(String architecture) {
    assertThat(Emulator.find(architecture, "amd64", name -> Optional.of(Path.of(name)))).isEmpty();
  }

  @Test
  void aMissingOneIsNamed() {
    assertThatThrownBy(() -> Emulator.find("sparc9", "amd64", name -> Optional.empty()))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("GOARCH=sparc9 needs qemu-sparc9");
  }
}
