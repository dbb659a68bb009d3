package org.goconform.spec.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
  private static Growth growth(String profile) {
    return Profiles.BUILT_IN.named(profile).growth();
  }

  @ParameterizedTest
  @CsvSource({
    "libgodc, 4, false, 0, 1 2 4 8 16 32 64 72 81 91 102 114 128 144 162 182 204",
    "libgodc, 4, false, 10, 20 40 80 90 101 113",
    "gc-1.17, 8, false, 512, 1024 1280 1696",
    "gc-1.18, 8, false, 256, 512 848 1280 1792",
    "gc-1.21, 8, true, 32, 64 128 256",
    "gc-1.22, 8, true, 32, 64 143 287",
    "gc-1.22-32, 4, true, 16, 32 70 142",
    "gc-1.26, 0, false, 0, 1 2 3"
  })
  void growsOneElementAtATime(String name, long size, boolean pointers, long from, String wanted) {
    StringJoiner seen = new StringJoiner(" ");
    long capacity = from;
    while (seen.length() < wanted.length()) {
      capacity = growth(name).capacity(capacity, capacity, capacity + 1, size, pointers);
      seen.add(Long.toString(capacity));
    }
    assertThat(seen).hasToString(wanted);
  }

  @ParameterizedTest
  @CsvSource({
    "libgodc, 0, 0, 3, 3",
    "libgodc, 2, 2, 5, 5",
    "libgodc, 63, 63, 65, 126",
    "libgodc, 64, 64, 66, 72",
    "libgodc, 64, 64, 73, 73",
    "libgodc, 100, 100, 150, 150",
    "gc-1.15, 1000, 1024, 1025, 2048",
    "gc-1.16, 1000, 1024, 1025, 1280",
    "gc-1.15, 0, 0, 3, 4",
    "gc-1.16, 0, 0, 3, 3",
    "gc-1.24, 0, 0, 4097, 5120"
  })
  void growsByManyInt64s(String name, long length, long capacity, long needed, long wanted) {
    assertThat(growth(name).capacity(length, capacity, needed, 8, false)).isEqualTo(wanted);
  }

  @Test
  void aSizeThatNoAllocatorServesDoesNotOverflow() {
    assertThat(growth("gc-1.24").capacity(1, 1, Long.MAX_VALUE, 8, true)).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void swissMapsHaveNoBuckets() {
    assertThat(Profiles.BUILT_IN.named("GC-1.23").has(Trait.BUCKET_MAPS)).isTrue();
    assertThat(Profiles.BUILT_IN.named("gc-1.24").has(Trait.BUCKET_MAPS)).isFalse();
  }

  @Test
  void anUnknownNameGetsTheNearest() {
    assertThatThrownBy(() -> Profiles.BUILT_IN.named("gc1.22"))
        .hasMessage("unknown profile 'gc1.22'; did you mean 'gc-1.22'?");
  }
}
