package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.reference.Programs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Go leaves these texts open, but programs look for gc's words in them. */
class PanicTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          _ = s[minus] # index out of range [-1]
          _ = s[:five] # slice bounds out of range [:5] with capacity 3
          _ = s[five:] # slice bounds out of range [5:2]
          _ = s[minus:] # slice bounds out of range [-1:]
          _ = s[:1:five] # slice bounds out of range [::5] with capacity 3
          _ = s[:five:3] # slice bounds out of range [:5:3]
          _ = s[five:1:3] # slice bounds out of range [5:1:]
          _ = new([2]int)[:five] # slice bounds out of range [:5] with length 2
          _ = "abc"[:five] # slice bounds out of range [:5] with length 3
          _ = any(T{}).(int) # interface conversion: interface {} is main.T, not int
          _ = I(nil).(T) # interface conversion: main.I is nil, not main.T
          _ = any(nil).(I) # interface conversion: interface is nil, not main.I
          _ = any(1).(I) # interface conversion: int is not main.I: missing method M
          _ = I(T{}) == I(T{}) # comparing uncomparable type main.T
          """)
  void aRunTimePanicReadsAsOnGc(String statement, String text) {
    String source =
        """
        type I interface{ M() }
        type T []int
        func (T) M() {}
        var s, five, minus = make([]int, 2, 3), 5, -1
        func main() { %s }"""
            .formatted(statement);

    assertThat(Programs.run(source).detail()).endsWith(text);
  }
}
