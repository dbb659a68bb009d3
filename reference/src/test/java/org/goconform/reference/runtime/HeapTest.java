package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.reference.Programs;
import org.goconform.reference.values.Values;
import org.goconform.spec.values.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What the reference runtime counts. Each block on the heap takes eight bytes more than its size.
 */
class HeapTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      value = {
        "new([10]int32) # 1 # 40 # 48",
        "make([]int16, 3, 50)[40:40] # 1 # 100 # 108",
        "[]rune(word) # 1 # 20 # 28",
        "(word + word)[:1] # 1 # 10 # 18",
        "word[1:] # 0 # 0 # 0",
        "[]*int{new(int), nil} # 2 # 12 # 28",
        "any([1]*int64{new(int64)}) # 1 # 8 # 20",
        "new(struct{}) # 0 # 0 # 8",
        "[1]any{1} # 0 # 0 # 24",
        "make(map[int32]int32, 14) # 2 # 332 # 332",
        "map[*int8]*int16{new(int8): new(int16)} # 4 # 107 # 123"
      })
  void aValueCostsWhatItAllocatesAndKeepsWhatItReaches(
      String value, int allocations, int allocated, int live) {
    String output =
        Programs.run(
                """
        word := "hello"
        var n, bytes, before, after int
        var keep any = word
        //goconform:measure before = live()
        keep = %s
        //goconform:measure n = allocations()
        //goconform:measure bytes = allocated()
        //goconform:measure after = live()
        println(n, bytes, after-before, keep != nil)"""
                    .formatted(value))
            .output();

    assertThat(output).isEqualTo(allocations + " " + allocated + " " + live + " true\n");
  }

  @Test
  void aVariableIsARootUntilItsScopeEnds() {
    String output =
        Programs.run(
                """
        var inside, after int
        {
          s := make([]byte, 100)
          //goconform:measure inside = live()
          _ = s
        }
        //goconform:measure after = live()
        println(inside, after)""")
            .output();

    assertThat(output).isEqualTo("120 0\n");
  }

  @Test
  void blocksAreAlignedAndDoNotTouch() {
    Heap heap = new Heap();

    assertThat(Stream.of(3, 8, 0, 1).map(size -> heap.allocate(size, null).address))
        .containsExactly(0x10000L, 0x10008L, 0x10018L, 0x10020L);
  }

  @Test
  void aShortSourceZeroesTheRestOfWhatIsWritten() {
    Block block = new Heap().allocate(4, null);
    Value one = Values.of(1);
    block.write(0, 4, new Value[] {one, one, one, one}, 0);

    block.write(3, 1, new Value[] {one}, 0);
    block.write(1, 2, new Value[] {one}, 0);
    block.write(3, 3, new Value[] {one, one}, 0);

    assertThat(block.read(0, 5)).containsExactly(one, one, null, one, one);
  }

  @Test
  void aggregatesAreTheSameIfTheirCellsAre() {
    Data.Aggregate one = new Data.Aggregate(new Value[] {Values.of(1)});

    assertThat(one)
        .isEqualTo(new Data.Aggregate(new Value[] {Values.of(1)}))
        .isNotEqualTo(new Data.Aggregate(new Value[] {Values.of(2)}))
        .isNotEqualTo(Values.of(1));
  }

  @Test
  void aWatchedHeapAddsUpItsLargeObjects() {
    Heap heap = Heap.watched(100_000);

    List.of(100_000, 100_001, 300_000).forEach(heap::count);

    assertThat(heap.largeBytes()).isEqualTo(400_001);
    assertThat(heap.peakBytes()).isEqualTo(300_000);
  }
}
