package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.reference.Programs;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;

/** The figures that the implemented documents give. */
class DocumentedValuesTest {
  @Test
  void potionHashesAsDocumented() {
    assertThat(WyHash.of("..Potion", 2, 6, 0x12345678)).isEqualTo(0xBD335F1A);
  }

  @Test
  void aNumberHashesAsItsLittleEndianBytes() {
    assertThat(WyHash.of(0x6867_6665_6463_6261L, 6, 7)).isEqualTo(WyHash.of("abcdef", 0, 6, 7));
    assertThat(WyHash.of(-2, 2, 7)).isEqualTo(WyHash.of("þÿ", 0, 2, 7));
    assertThat(WyHash.of(0x6867_6665_6463_6261L, 8, 7)).isEqualTo(WyHash.of("abcdefgh", 0, 8, 7));
  }

  @Test
  void aMapHasTheDreamcastsLayout() {
    Layout layout = new Layout(WordSize.BITS_32);

    assertThat(layout.offsets(MapLayout.HEADER)).containsExactly(0, 4, 5, 6, 8, 12, 16, 20, 24, 28);
    assertThat(new MapLayout(layout, new MapType(Basic.STRING, Basic.INT)))
        .isEqualTo(new MapLayout(28, 8 + 64 + 32 + 4));
  }

  @Test
  void aSliceGrowsAsLibgodcsDoes() {
    Transcript transcript =
        Programs.run(
            "var s []int\nfor len(s) < 200 { if len(s) == cap(s) { print(cap(s), \" \") }; s = append(s, 0) }");

    assertThat(transcript.output())
        .isEqualTo("0 1 2 4 8 16 32 64 72 81 91 102 114 128 144 162 182 ");
  }
}
